/** An open event, as its actions and views see it. */
import type { Ending, EventRecord, Game, Move, Player, Seat } from '#shared/event/records';
import type { GameReport, Report } from '#shared/event/results';
import type { Play } from '#shared/game/scoring';
import { refuse } from '#shared/notice';
import { endingOf } from '../engine/duplicate/ending';
import { type Replay, replay, type Round } from '../engine/duplicate/replay';
import type { Lexicon } from '../engine/lexicon/lexicon';
import type { Random } from '../engine/random';
import { reportEvent, reportGame, type ReportOptions } from '../engine/ranking/report';
import type { Bench } from '../engine/ruling/judge';
import { allPlays } from '../engine/solver/solve';
import type { EventFile } from '../store/event-file';
import type { Lexicons } from './lexicons';

export interface Surroundings {
  lexicons: Lexicons;
  random: Random;
  now: () => number;
}

export interface GameState extends Replay<Move> {
  game: Game;
  /** The move under way: neither retained nor cancelled. */
  open: Round<Move> | null;
}

/** Keeps the last value made, for as long as it is asked for with the very same things. */
function remembered<T>(): (dependencies: readonly unknown[], make: () => T) => T {
  let last: { dependencies: readonly unknown[]; value: T } | undefined;
  return (dependencies, make) => {
    if (!last || dependencies.some((each, at) => each !== last!.dependencies[at]))
      last = { dependencies, value: make() };
    return last.value;
  };
}

export class Sitting {
  private readonly lastLexicon = remembered<Lexicon>();
  private readonly lastState = remembered<GameState>();
  private readonly lastPlays = remembered<Play[]>();

  constructor(
    readonly file: EventFile,
    readonly around: Surroundings,
  ) {}

  get event(): EventRecord {
    return this.file.event;
  }

  /** The event's list with its rulings; null where the list is not on this computer. */
  findLexicon(): Lexicon | null {
    const list = this.around.lexicons.find(this.event.rules, this.event.lexicon);
    const rulings = this.file.words.list();
    return list && this.lastLexicon([list, rulings], () => list.withRulings(rulings));
  }

  get lexicon(): Lexicon {
    return this.findLexicon() ?? refuse('lexicon-missing', { name: this.event.lexicon.name });
  }

  game(gameId: number): Game {
    return this.file.games.get(gameId) ?? refuse('out-of-date');
  }

  numberOf(gameId: number): number {
    return this.file.games.list().indexOf(this.game(gameId)) + 1;
  }

  player(playerId: number): Player {
    return this.file.players.get(playerId) ?? refuse('out-of-date');
  }

  /** The seats of this room, in table order. */
  seats(gameId: number): (Seat & { table: number })[] {
    const seats = this.file.seats
      .list(gameId)
      .filter((seat): seat is Seat & { table: number } => seat.table !== null);
    return seats.sort((a, b) => a.table - b.table);
  }

  hasSlips(gameId: number, playerId?: number): boolean {
    const { moves, slips } = this.file;
    return moves
      .list(gameId)
      .some(({ id }) => (playerId ? slips.get(playerId, id) : slips.list(id).length > 0));
  }

  state(gameId: number): GameState {
    const game = this.game(gameId);
    const moves = this.file.moves.list(gameId);
    return this.lastState([game, moves], () => {
      const replayed = replay(game.rules, moves);
      const last = replayed.rounds.at(-1);
      return {
        ...replayed,
        game,
        open: last && last.move.word === null && !last.move.cancelled ? last : null,
      };
    });
  }

  round(moveId: number): { state: GameState; round: Round<Move> } {
    const game =
      this.file.games.list().find(({ id }) => this.file.moves.get(moveId, id)) ?? refuse('out-of-date');
    const state = this.state(game.id);
    return { state, round: state.rounds.find(({ move }) => move.id === moveId)! };
  }

  ending({ game, position, open }: GameState): Ending | null {
    const knockedOut = game.kind !== 'normal' && this.gameReport(game.id).ending === 'one-left';
    if (knockedOut || game.stopped) return knockedOut ? 'one-left' : game.stopped;
    return open?.rack ? null : endingOf(position, this.findLexicon()?.graph ?? null);
  }

  bench({ position, tiles }: Round): Bench {
    const { rules, board } = position;
    const lexicon = (): Lexicon => this.lexicon;
    // The list is asked for only when a word is looked up, so scores can be entered without it.
    return {
      rules,
      board,
      rack: tiles,
      penalty: this.event.scoring.penalty,
      get lexicon() {
        return lexicon();
      },
    };
  }

  /** Every play of a move, the best first; null with no word list. */
  plays(round: Round): Play[] | null {
    const graph = this.findLexicon()?.graph;
    return graph ? this.lastPlays([round, graph], () => allPlays(this.bench(round), graph)) : null;
  }

  gameReport(gameId: number): GameReport {
    const { file, event } = this;
    return reportGame(
      { event, players: [...file.players.list()] },
      file.factsOf(this.game(gameId)),
      this.numberOf(gameId),
    );
  }

  report(options?: ReportOptions): Report {
    return reportEvent(this.file.facts(), options);
  }
}
