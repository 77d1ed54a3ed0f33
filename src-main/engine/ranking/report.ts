import type { EventRecord, Game, Move, Player, Seat, Slip } from '#shared/event/records';
import type { GameReport, Report } from '#shared/event/results';
import { endingOf } from '../duplicate/ending';
import { playedRounds, replay, sheetMove } from '../duplicate/replay';
import { tallyGame } from './tally';

export interface GameFacts {
  game: Game;
  moves: readonly Move[];
  seats: readonly Seat[];
  slips: readonly Slip[];
}

export interface EventFacts {
  event: EventRecord;
  players: Player[];
  games: GameFacts[];
}

export interface ReportOptions {
  /** Leave out the last moves of a game under way that the correctors have not reached. */
  running?: boolean;
}

export function reportGame(
  { event, players }: Omit<EventFacts, 'games'>,
  { game, moves, seats, slips }: GameFacts,
  number: number,
  { running = false }: ReportOptions = {},
): GameReport {
  const { rounds, position } = replay(game.rules, moves);
  const byMove = new Map(moves.map(({ id }) => [id, new Map<number, Slip>()]));
  for (const slip of slips) byMove.get(slip.moveId)?.set(slip.playerId, slip);
  const ended = game.stopped ?? endingOf(position, null);

  let played = playedRounds(rounds);
  let reached = position;
  if (running && !ended && slips.length > 0) {
    const marked = played.findLastIndex(({ move }) => byMove.get(move.id)!.size > 0) + 1;
    reached = played[marked]?.position ?? position;
    played = played.slice(0, marked);
  }
  const results = tallyGame({
    event,
    game,
    seats: seats.toSorted((a, b) => (a.table ?? Infinity) - (b.table ?? Infinity) || a.playerId - b.playerId),
    slips: played.map(({ move }) => byMove.get(move.id)!),
    excluded: new Set(players.filter((player) => player.excluded).map(({ id }) => id)),
  });
  const decided =
    game.kind !== 'normal' && results.length > 1 && results.filter(({ outAt }) => !outAt).length === 1;
  const sheet = played.map(sheetMove);
  return {
    number,
    game,
    moves: sheet,
    board: reached.board,
    left: [...reached.pool],
    top: game.outsideTop ?? sheet.reduce((sum, { score }) => sum + score, 0),
    ending: decided ? 'one-left' : ended,
    results,
  };
}

/** Works out a whole event from its stored facts and verdicts. It needs no word list. */
export function reportEvent(facts: EventFacts, options?: ReportOptions): Report {
  const { event, players, games } = facts;
  return { event, players, games: games.map((game, at) => reportGame(facts, game, at + 1, options)) };
}
