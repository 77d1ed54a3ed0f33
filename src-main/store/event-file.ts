/** One event: one SQLite file, whole on disk after every action. */
import { copyFileSync, existsSync } from 'node:fs';
import { basename } from 'node:path';
import type { Clock, EventRecord, Game, Move, Player, Seat, Slip, WordRuling } from '#shared/event/records';
import { type Notice, refuse } from '#shared/notice';
import type { EventFacts, GameFacts } from '../engine/ranking/report';
import { type Action, type Change, Journal } from './journal';
import { Rows, type TableSpec } from './rows';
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
      json: ['entry', 'marks', 'overruling', 'verdict'],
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

  /** A foreign, damaged or newer file is refused untouched. An older one is copied, then migrated. */
  static open(path: string): EventFile {
    const at = { file: basename(path) };
    if (!existsSync(path)) refuse('no-such-file', undefined, at);
    let db: Database | undefined;
    try {
      db = openDatabase(path, { fileMustExist: true });
      if (db.pragma('application_id', { simple: true }) !== APPLICATION_ID)
        refuse('not-an-event', undefined, at);
      const version = Number(db.pragma('user_version', { simple: true }));
      if (version > FORMAT_VERSION) refuse('newer-event', undefined, at);
      configure(db);
      if (version < FORMAT_VERSION) {
        copyFileSync(path, `${path}.v${version}.bak`);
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
      slips: moves.flatMap(({ id }) => this.slips.list(id)),
    };
  }

  facts(): EventFacts {
    const games = this.games.list().map((game) => this.factsOf(game));
    return { event: this.event, players: [...this.players.list()], games };
  }

  /** Drops what is held in memory if another program has written to the file. */
  refresh(): void {
    const version = this.db.pragma('data_version', { simple: true });
    if (version !== this.dataVersion)
      for (const rows of [...this.tables.values(), this.clocks]) rows.forget();
    this.dataVersion = version;
  }

  /** Runs `work` as one transaction, and journals it under the label that it returns. */
  act(author: Author, work: () => Notice, kind: Action['kind'] = 'do'): { label: Notice; changes: Change[] } {
    const changes: Change[] = (this.changes = []);
    try {
      return this.db
        .transaction(() => {
          this.refresh();
          const label = work();
          if (changes.length > 0) this.journal.append({ ...author, kind, label }, changes);
          return { label, changes };
        })
        .immediate();
    } catch (error) {
      for (const { table, before, after } of changes) this.tables.get(table)!.forget(after ?? before!);
      this.clocks.forget();
      const cause = sqliteCode(error);
      if (cause && /FULL|READONLY|IOERR|CANTOPEN|BUSY/.test(cause)) refuse('not-saved', { cause });
      throw error;
    }
  }

  /** Undoes the last action, or redoes the last one undone, by putting its rows back. */
  travel(author: Author, kind: 'undo' | 'redo'): { label: Notice; changes: Change[] } {
    const work = (): Notice => {
      const action = this.journal.next(kind) ?? refuse(`nothing-to-${kind}`);
      const changes = this.journal.changesOf(action.id);
      for (const { table, before, after } of kind === 'undo' ? changes.reverse() : changes) {
        const [from, to] = kind === 'undo' ? [after, before] : [before, after];
        if (to) this.tables.get(table)!.put(to);
        else this.tables.get(table)!.remove(from!);
      }
      this.journal.setState(action.id, kind === 'undo' ? 'undone' : 'done');
      return action.label;
    };
    return this.act(author, work, kind);
  }

  /** The whole file, as it would be on disk. */
  bytes(): Uint8Array {
    return this.db.serialize();
  }

  close(): void {
    this.db.close();
  }
}
