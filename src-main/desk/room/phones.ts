/** Paperless slips. They are judged as paper ones are, and the player hears nothing of it until the word is retained. */
import type { PlayerView } from '#shared/api/room';
import { displayName, type Slip } from '#shared/event/records';
import { type Marker, slipFacts } from '#shared/event/slip';
import { bracketBlanks, formatReference, formatWord, parseReference, parseWord } from '#shared/game/notation';
import { type Notice, notice, refuse, unwrap } from '#shared/notice';
import { playedRounds } from '../../engine/duplicate/replay';
import { cellOf } from '../../engine/ranking/cells';
import { draftsFor } from '../../engine/ruling/offers';
import { counterOf } from '../actions/slips';
import { clockView } from '../clock';
import type { Office } from '../office';
import type { GameState, Sitting } from '../sitting';
import { Corrector } from '../verdicts';
import { liveGame, publicGame } from './public-game';

const PHONE: Marker = { kind: 'phone', id: 'phone', name: '' };

function isPlaying(sitting: Sitting, { game }: GameState, playerId: number, move: number): boolean {
  const seat = sitting.file.seats.get(playerId, game.id);
  return seat !== undefined && sitting.presence(game.id)(seat, move);
}

function isAccepting(sitting: Sitting, state: GameState, playerId: number, at: number): boolean {
  const { game, open } = state;
  if (!open?.rack || game.stopped || !isPlaying(sitting, state, playerId, open.position.move)) return false;
  return clockView(sitting, game, open, at).state !== 'over';
}

/** The word and the reference as sent, and nothing that the app worked out from them. */
function handedIn(slip: Slip | undefined): PlayerView['handedIn'] {
  const sent = [slip, ...(slip?.opinions ?? [])].find((each) => each?.by?.kind === 'phone')?.by?.name;
  const [word, reference] = sent?.split(' ') ?? [];
  return word && reference ? { word, reference } : null;
}

export function playerView(office: Office, playerId: number): PlayerView {
  const { sitting } = office;
  const { slips, seats, players } = sitting.file;
  const state = liveGame(office);
  const last = playedRounds(state.rounds).at(-1);
  const result =
    last &&
    cellOf(slips.get(playerId, last.move.id), isPlaying(sitting, state, playerId, last.position.move));
  // A slip that awaits the referee's answer has no result yet, and a conflict names other people's entries.
  const settled = result?.verdict?.question || result?.verdict?.average ? cellOf(undefined, true) : result;
  return {
    ...publicGame(office, state),
    name: displayName(players.get(playerId) ?? refuse('no-access')),
    table: seats.get(playerId, state.game.id)?.table ?? null,
    accepting: isAccepting(sitting, state, playerId, sitting.around.now()),
    handedIn: state.open && handedIn(slips.get(playerId, state.open.move.id)),
    result: settled ?? null,
  };
}

/** `at` is when the slip reached the server: it may wait a moment to be saved with others. */
export function handIn(
  sitting: Sitting,
  playerId: number,
  sent: { moveId: number; word: string; reference: string },
  at: number,
): Notice {
  const { state, round } = sitting.round(sent.moveId);
  if (round !== state.open || !isAccepting(sitting, state, playerId, at)) refuse('time-is-up');
  const corrector = new Corrector(sitting, state.game.id);
  const label = notice('did.hand-in', {
    move: round.position.move,
    name: displayName(sitting.player(playerId)),
  });
  if (sent.word.trim() === '') {
    corrector.offer(round, playerId, slipFacts({ kind: 'absent' }), PHONE);
    return label;
  }
  const tiles = unwrap(parseWord(state.game.rules, sent.word));
  if (tiles.length < 2) refuse('word-too-short');
  const text = `${bracketBlanks(formatWord(tiles))} ${formatReference(unwrap(parseReference(sent.reference)))}`;
  // A phone asks for no score, so the slip claims whatever its word makes there.
  const [draft] = draftsFor(counterOf(sitting, round), text);
  corrector.offer(round, playerId, slipFacts(draft!.entry), { ...PHONE, name: text });
  return label;
}
