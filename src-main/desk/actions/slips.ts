/** Entering, amending and clearing slips. */
import type { ActionInput } from '#shared/api/actions';
import { displayName, type Move, type Seat } from '#shared/event/records';
import { type Entry, type Mark, slipFacts, type Verdict, ZERO_MARKS } from '#shared/event/slip';
import { barePlay } from '#shared/game/play';
import type { Play } from '#shared/game/scoring';
import { type Notice, notice, refuse, unwrap } from '#shared/notice';
import type { Round } from '../../engine/duplicate/replay';
import { sitsFor } from '../../engine/ranking/tally';
import { type Counter, type Draft, draftsFor } from '../../engine/ruling/offers';
import { parseTables } from '../../engine/ruling/shorthand';
import { askFirst } from '../impact';
import type { Sitting } from '../sitting';
import { Corrector } from '../verdicts';

type TableSeat = Seat & { table: number };

function markableRound(sitting: Sitting, moveId: number): Round<Move> {
  const { round } = sitting.round(moveId);
  if (round.move.cancelled) refuse('move-cancelled');
  return round.rack ? round : refuse('out-of-date');
}

export function counterOf(sitting: Sitting, round: Round<Move>): Counter {
  const retained = round.play && barePlay(round.play);
  const met = new Map<string, { play: Play; times: number }>();
  const meet = (play: Play, times: number): void => {
    const key = `${play.word} ${play.reference}`;
    met.set(key, { play, times: times + (met.get(key)?.times ?? 0) });
  };
  if (retained) meet(retained, Infinity);
  for (const { verdict } of sitting.file.slips.list(round.move.id)) if (verdict.play) meet(verdict.play, 1);
  const seen = [...met.values()].sort((a, b) => b.times - a.times || 0).map(({ play }) => play);
  return Object.assign(sitting.bench(round), { retained, seen, plays: () => sitting.plays(round) });
}

/** Whether a seat takes part in a move: arrived, not withdrawn, not excluded, not out of a mort subite. */
export function presenceAt(sitting: Sitting, gameId: number): (seat: Seat, move: number) => boolean {
  const knockOut = sitting.game(gameId).kind === 'normal' ? [] : sitting.gameReport(gameId).results;
  const outAt = new Map(knockOut.map((result) => [result.seat.playerId, result.outAt]));
  return (seat, move) =>
    sitsFor(seat, move) &&
    !sitting.player(seat.playerId).excluded &&
    move <= (outAt.get(seat.playerId) ?? Infinity);
}

function seatsNamed(sitting: Sitting, { move, position }: Round<Move>, text: string): TableSeat[] {
  const seats = sitting.seats(move.gameId);
  const isPresent = presenceAt(sitting, move.gameId);
  const playing = seats.filter((seat) => isPresent(seat, position.move));
  if (text.trim() === '*') {
    const missing = playing.filter(({ playerId }) => !sitting.file.slips.get(playerId, move.id));
    return missing.length > 0 ? missing : refuse('nobody-missing');
  }
  const byTable = new Map(playing.map((seat) => [seat.table, seat]));
  const tables = parseTables(text, new Set(byTable.keys()));
  const away = !tables.ok && seats.find(({ table }) => table === tables.fault.params?.table);
  if (away) refuse('not-playing', { table: away.table, move: position.move });
  return unwrap(tables).map((table) => byTable.get(table)!);
}

function draftOf(sitting: Sitting, round: Round<Move>, text: string, marks: readonly Mark[]): Draft {
  if (text.trim() !== '') return draftsFor(counterOf(sitting, round), text)[0]!;
  const fatal = ZERO_MARKS.some((mark) => marks.includes(mark));
  return fatal ? { kind: 'score', entry: { kind: 'score', score: 0 } } : refuse('empty-slip-line');
}

/** What may well be the corrector's slip of the finger rather than the player's mistake. */
function doubtsAbout(sitting: Sitting, round: Round<Move>, entry: Entry, verdict: Verdict): Notice[] {
  if (entry.kind === 'absent') return [];
  const top = round.play?.score;
  if (top !== undefined && verdict.gross > top && !verdict.question) {
    return [notice('ask.above-top', { score: verdict.gross, top })];
  }
  if (entry.kind === 'written')
    return verdict.sanction === 'zero' ? [verdict.reason, notice('ask.zero')] : [];
  const possible =
    entry.score === 0 ||
    entry.score === top ||
    (sitting.plays(round)?.some(({ score }) => score === entry.score) ?? true);
  return possible ? [] : [notice('ask.no-such-score', { score: entry.score })];
}

function listed(seats: readonly TableSeat[]): string {
  const tables = seats.map(({ table }) => table);
  return tables.length > 12 ? `${tables.slice(0, 10).join(', ')}… ${tables.at(-1)}` : tables.join(', ');
}

export function enterSlips(sitting: Sitting, input: ActionInput<'enterSlips'>): Notice[] {
  const round = markableRound(sitting, input.moveId);
  const { slips } = sitting.file;
  const seats = seatsNamed(sitting, round, input.tables);
  const draft: Omit<Draft, 'kind'> = input.entry
    ? { entry: input.entry }
    : draftOf(sitting, round, input.text, input.marks);
  const corrector = new Corrector(sitting, round.move.gameId);
  const facts = slipFacts(draft.entry, input.marks);
  const unmarked = corrector.verdictOn(round, null, slipFacts(draft.entry));

  const again = seats.filter(({ playerId }) => slips.get(playerId, input.moveId));
  const old = again.length === 1 ? slips.get(again[0]!.playerId, input.moveId)! : null;
  askFirst(input.confirm, [
    ...(again.length > 0
      ? [
          notice('ask.replace', {
            count: again.length,
            tables: listed(again),
            points: old?.verdict.points ?? 0,
          }),
        ]
      : []),
    ...(draft.guess ? [notice('ask.guess'), unmarked.reason] : []),
    ...doubtsAbout(sitting, round, draft.entry, unmarked),
  ]);

  for (const { playerId } of seats) corrector.save(round, playerId, facts);
  const { verdict } = slips.get(seats[0]!.playerId, input.moveId)!;
  const { points, sanction, article, reason, question } = verdict;
  const who = {
    count: seats.length,
    tables: listed(seats),
    name: displayName(sitting.player(seats[0]!.playerId)),
  };
  const outcome = question
    ? 'question'
    : verdict.average
      ? 'average'
      : draft.entry.kind === 'absent'
        ? 'absent'
        : sanction;
  const label = notice('did.slips', { move: round.position.move, ...who, points, outcome, article });
  return question ? [label] : [label, reason, ...(draft.remark && sanction !== 'zero' ? [draft.remark] : [])];
}

export function amendSlip(
  sitting: Sitting,
  { moveId, playerId, ...changes }: ActionInput<'amendSlip'>,
): Notice {
  const round = markableRound(sitting, moveId);
  const slip = sitting.file.slips.get(playerId, moveId) ?? refuse('out-of-date');
  new Corrector(sitting, round.move.gameId).save(round, playerId, { ...slip, ...changes });
  const name = displayName(sitting.player(playerId));
  return notice(changes.overruling ? 'did.overrule' : 'did.amend-slip', { move: round.position.move, name });
}

export function clearSlip(sitting: Sitting, { moveId, playerId }: ActionInput<'clearSlip'>): Notice {
  const round = markableRound(sitting, moveId);
  new Corrector(sitting, round.move.gameId).save(round, playerId, null);
  return notice('did.clear-slip', { move: round.position.move, name: displayName(sitting.player(playerId)) });
}
