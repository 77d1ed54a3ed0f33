/** One event: one SQLite file, whole on disk after every action. */
import { copyFileSync, existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Clock, EventRecord, Game, Move, Player, Seat, Slip, WordRuling } from '#shared/event/records';
import { type Notice, refuse, Refused } from '#shared/notice';
import type { EventFacts, GameFacts } from '../engine/ranking/report';
import { type Action, type Change, Journal } from './journal';
import { jsonOf, Rows, type TableSpec } from './rows';
import { APPLICATION_ID, FORMAT_VERSION, migrate } from './schema';
import { type Database, openDatabase, sqliteCode } from './sqlite';

export const EXTENSION = '.reliquat';

export type Author = Pick<Action, 'at' | 'who'>;

function configure(db: Database): void {
  // With a write-ahead log, a copy of the one file would miss the last moves.
  db.pragma('journal_mode = DELETE');
  // EXTRA also syncs the folder once the journal is gone, so that a power cut cannot take back a commit.
  db.pragma('synchronous = EXTRA');
  db.pragma('fullfsync = ON');
  db.pragma('foreign_keys = ON');
  db.pragma('trusted_schema = OFF');
}

/** A row less its verdict, which follows from the rest. */
function factsIn(row: object | null | undefined): string {
  return jsonOf({ ...row, verdict: null });
}

export class EventFile {
  readonly events: Rows<EventRecord>;
  readonly players: Rows<Player>;
  readonly games: Rows<Game>;
  readonly seats: Rows<Seat>;
  readonly moves: Rows<Move>;
  readonly slips: Rows<Slip>;
  readonly words: Rows<WordRuling>;
  /** Outside the journal: undoing a slip must not wind the clock back. */
  readonly clocks: Rows<Clock>;
  readonly journal: Journal;
  private readonly tables = new Map<string, Rows<object>>();
  private changes: Change[] = [];
  private dataVersion: unknown;

  private constructor(
    private readonly db: Database,
    readonly path: string,
  ) {
    const table = <T extends object>(spec: TableSpec<T>): Rows<T> => {
      const rows = new Rows(db, spec, (before, after) =>
        this.changes.push({ table: spec.name, before, after }),
      );
      this.tables.set(spec.name, rows as unknown as Rows<object>);
      return rows;
    };
    const settings = ['rules', 'scoring', 'lexicon', 'blocks'] as const;
    this.events = table({ name: 'event', key: 'id', json: [...settings], flags: ['hideTop', 'inSeason'] });
    this.players = table({ name: 'player', key: 'id', flags: ['excluded'] });
    this.games = table({ name: 'game', key: 'id', json: ['rules', 'prepared'] });
    this.seats = table({ name: 'seat', key: 'playerId', group: 'gameId', json: ['outside'] });
    this.moves = table({
      name: 'move',
      key: 'id',
      group: 'gameId',
      json: ['rejected'],
      flags: ['cancelled'],
    });
    this.slips = table({
      name: 'slip',
      key: 'playerId',
      group: 'moveId',
      json: ['entry', 'marks', 'overruling', 'by', 'opinions', 'verdict'],
      flags: ['misleading', 'told'],
    });
    this.words = table({ name: 'word', key: 'word', flags: ['valid'] });
    this.clocks = new Rows(db, { name: 'clock', key: 'id' }, () => {});
    this.journal = new Journal(db);
    this.refresh();
  }

  /** A new event is put together in memory, and reaches the disk whole or not at all. */
  static inMemory(event: EventRecord): EventFile {
    const db = openDatabase(':memory:');
    configure(db);
    migrate(db, 0);
    const file = new EventFile(db, '');
    file.events.put(event);
    return file;
  }

  /** A foreign, damaged or newer file is refused untouched. An older one is copied, then migrated. With `bytes`, it is read from memory. */
  static open(path: string, bytes?: Uint8Array): EventFile {
    const at = { file: basename(path) };
    if (!bytes && !existsSync(path)) refuse('no-such-file', undefined, at);
    let db: Database | undefined;
    try {
      db = bytes ? openDatabase(Buffer.from(bytes)) : openDatabase(path, { fileMustExist: true });
      if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
        refuse('not-an-event', undefined, at);
      const version = Number(db.pragma('user_version', { simple: true }));
      if (version > FORMAT_VERSION) refuse('newer-event', undefined, at);
      configure(db);
      if (version < FORMAT_VERSION) {
        if (!bytes) copyFileSync(path, `${path}.v${version}.bak`);
        migrate(db, version);
      }
      const file = new EventFile(db, path);
      return file.events.get(1) ? file : refuse('damaged-event', undefined, at);
    } catch (error) {
      db?.close();
      const code = error instanceof SyntaxError ? 'SQLITE_CORRUPT' : sqliteCode(error);
      if (code === null) throw error;
      if (code === 'SQLITE_NOTADB') refuse('not-an-event', undefined, at);
      return refuse(/CORRUPT|ERROR/.test(code) ? 'damaged-event' : 'cannot-read', { cause: code }, at);
    }
  }

  get event(): EventRecord {
    return this.events.get(1)!;
  }

  factsOf(game: Game): GameFacts {
    const moves = this.moves.list(game.id);
    return {
      game,
      moves,
      seats: this.seats.list(game.id),
      slips: moves.map(({ id }) => this.slips.list(id)),
    };
  }

  facts(): EventFacts {
    const games = this.games.list().map((game) => this.factsOf(game));
    return { event: this.event, players: this.players.list(), games };
  }

  /** Drops what is held in memory if another program has written to the file. */
  refresh(): void {
    const version = this.db.pragma('data_version', { simple: true });
    if (version !== this.dataVersion) this.forgetAll();
    this.dataVersion = version;
  }

  /** One transaction, and so one sync. Inside it, each `act` still succeeds or fails alone. */
  together<T>(work: () => T): T {
    if (this.db.inTransaction) return this.db.transaction(work)();
    let worked = false;
    try {
      return this.db
        .transaction(() => {
          this.refresh();
          const result = work();
          worked = true;
          return result;
        })
        .immediate();
    } catch (error) {
      const cause = sqliteCode(error);
      if (worked || !(error instanceof Refused)) this.forgetAll();
      if (cause && /FULL|READONLY|IOERR|CANTOPEN|BUSY/.test(cause)) refuse('not-saved', { cause });
      throw error;
    }
  }

  /** Runs `work` whole or not at all, and journals it under the label that it returns. */
  act(author: Author, work: () => Notice, kind: Action['kind'] = 'do'): { label: Notice; changes: Change[] } {
    const changes: Change[] = (this.changes = []);
    try {
      return this.together(() => {
        const label = work();
        if (changes.length > 0) this.journal.append({ ...author, kind, label }, changes);
        return { label, changes };
      });
    } catch (error) {
      for (const { table, before, after } of changes) this.tables.get(table)!.forget(after ?? before!);
      throw error;
    }
  }

  /**
   * Undoes the last action, or redoes the last one undone, by putting its rows back. Where others have
   * marked slips meanwhile, it refuses to disturb those, and has `settle` bring their verdicts in line.
   */
  travel(author: Author, kind: 'undo' | 'redo', settle: () => void): { label: Notice; changes: Change[] } {
    const work = (): Notice => {
      const action = this.journal.next(kind) ?? refuse(`nothing-to-${kind}`);
      const shared = this.journal.othersActedSince(action.id);
      const changes = this.journal.changesOf(action.id);
      for (const { table, before, after } of kind === 'undo' ? changes.reverse() : changes) {
        const [from, to] = kind === 'undo' ? [after, before] : [before, after];
        const rows = this.tables.get(table)!;
        if (shared && factsIn(rows.current(to ?? from!)) !== factsIn(from)) refuse('changed-by-others');
        if (to) rows.put(to);
        else if (shared && this.holdsSlips(table, from!)) refuse('changed-by-others');
        else rows.remove(from!);
      }
      this.journal.setState(action.id, kind === 'undo' ? 'undone' : 'done');
      if (shared && changes.some(({ table }) => table !== 'slip')) settle();
      return action.label;
    };
    return this.act(author, work, kind);
  }

  private holdsSlips(table: string, row: object): boolean {
    if (table === 'move') return this.slips.size((row as Move).id) > 0;
    const { gameId, playerId } = row as Seat;
    return table === 'seat' && this.moves.list(gameId).some(({ id }) => this.slips.get(playerId, id));
  }

  private forgetAll(): void {
    for (const rows of [...this.tables.values(), this.clocks]) rows.forget();
  }

  /** The whole file, as it would be on disk. */
  bytes(): Uint8Array {
    return this.db.serialize();
  }

  close(): void {
    this.db.close();
  }
}
