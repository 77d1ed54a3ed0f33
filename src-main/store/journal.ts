/** Who did what, when, and what it replaced. Nothing is ever taken out: an undo is one more action. */
import type { Notice } from '#shared/notice';
import type { Database, Statement } from './sqlite';

export interface Change<T = object> {
  table: string;
  before: T | null;
  after: T | null;
}

export const REFEREE = 'referee';

export interface Action {
  id: number;
  at: number;
  who: string;
  kind: 'do' | 'undo' | 'redo';
  label: Notice;
}

type Stored<T, K extends keyof T> = Omit<T, K> & Record<K, string>;

function toAction(row: unknown): Action {
  const { id, at, who, kind, label } = row as Stored<Action, 'label'>;
  return { id, at, who, kind, label: JSON.parse(label) as Notice };
}

function toChange(row: unknown): Change {
  const { table, before, after } = row as Stored<Change, 'before' | 'after'>;
  return { table, before: JSON.parse(before) as object | null, after: JSON.parse(after) as object | null };
}

function playerOf({ table, before, after }: Change): number | null {
  const row = (after ?? before) as { id?: number; playerId?: number };
  return (table === 'player' ? row.id : row.playerId) ?? null;
}

export class Journal {
  private readonly statements = new Map<string, Statement>();

  constructor(private readonly db: Database) {}

  private sql(text: string): Statement {
    if (!this.statements.has(text)) this.statements.set(text, this.db.prepare(text));
    return this.statements.get(text)!;
  }

  append({ at, who, kind, label }: Omit<Action, 'id'>, changes: readonly Change[]): void {
    // Only the referee's own actions are theirs to undo: Ctrl+Z must never take back a corrector's slip.
    const undoable = kind === 'do' && who === REFEREE;
    if (undoable) this.sql("UPDATE action SET state = 'dropped' WHERE state = 'undone'").run();
    const insert = this.sql('INSERT INTO action (at, who, kind, label, state) VALUES (?, ?, ?, ?, ?)');
    const id = insert.run(at, who, kind, JSON.stringify(label), undoable ? 'done' : null).lastInsertRowid;
    const record = this.sql('INSERT INTO change VALUES (NULL, ?, ?, ?, ?, ?)');
    for (const change of changes) {
      record.run(
        id,
        change.table,
        playerOf(change),
        JSON.stringify(change.before),
        JSON.stringify(change.after),
      );
    }
  }

  /** Whether anyone but the referee has acted since an action. */
  othersActedSince(actionId: number): boolean {
    return this.sql('SELECT 1 FROM action WHERE id > ? AND who <> ?').get(actionId, REFEREE) !== undefined;
  }

  /** Notes that a station's line has been taken. False if it had been already. */
  receive(id: string): boolean {
    return this.sql('INSERT OR IGNORE INTO receipt VALUES (?)').run(id).changes > 0;
  }

  length(): number {
    return Number(this.sql('SELECT max(id) FROM action').pluck().get());
  }

  /** The action that an undo, or a redo, would take. */
  next(kind: 'undo' | 'redo'): Action | null {
    const which = kind === 'undo' ? "'done' ORDER BY id DESC" : "'undone' ORDER BY id";
    const row = this.sql(`SELECT * FROM action WHERE state = ${which} LIMIT 1`).get();
    return row ? toAction(row) : null;
  }

  setState(id: number, state: 'done' | 'undone'): void {
    this.sql('UPDATE action SET state = ? WHERE id = ?').run(state, id);
  }

  /** Makes all that was done so far the starting point, which no undo goes behind. */
  seal(): void {
    this.sql("UPDATE action SET state = NULL WHERE state IN ('done', 'undone')").run();
  }

  changesOf(actionId: number): Change[] {
    return this.sql('SELECT * FROM change WHERE actionId = ? ORDER BY id').all(actionId).map(toChange);
  }

  /** Every change that concerns a player, the latest first. */
  ofPlayer(playerId: number): { action: Action; change: Change }[] {
    const rows = this.sql(
      `SELECT action.*, "table", "before", "after" FROM change JOIN action ON action.id = actionId
       WHERE playerId = ? ORDER BY change.id DESC`,
    ).all(playerId);
    return rows.map((row) => ({ action: toAction(row), change: toChange(row) }));
  }
}
