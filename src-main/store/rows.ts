import { isDeepStrictEqual } from 'node:util';
import type { Database, Statement } from './sqlite';

type Column<T> = keyof T & string;
export type Key = string | number;

export interface TableSpec<T> {
  name: string;
  /** The column that tells rows apart within a group. */
  key: Column<T>;
  /** The column by which rows are read together. With none, the table is one group. */
  group?: Column<T>;
  json?: Column<T>[];
  flags?: Column<T>[];
}

export type Listener<T> = (before: T | null, after: T | null) => void;

interface Group<T> {
  byKey: Map<Key, T>;
  sorted: readonly T[] | null;
}

/**
 * One table, as records. Groups are read once and kept; each write goes to the file and to the copy.
 * Records are never changed in place, and a list is the same array for as long as its rows are.
 */
export class Rows<T extends object> {
  private readonly groups = new Map<Key, Group<T>>();
  private readonly columns: Column<T>[];
  private readonly select: Statement;
  private readonly upsert: Statement;
  private readonly erase: Statement;

  constructor(
    private readonly db: Database,
    readonly spec: TableSpec<T>,
    private readonly onChange: Listener<T>,
  ) {
    const { name, key, group } = spec;
    this.columns = (db.pragma(`table_info(${name})`) as { name: Column<T> }[]).map((column) => column.name);
    const quoted = this.columns.map((column) => `"${column}"`);
    const inGroup = group ? `${group} = ?` : '? = 0';
    this.select = db.prepare(`SELECT * FROM ${name} WHERE ${inGroup}`);
    this.erase = db.prepare(`DELETE FROM ${name} WHERE ${inGroup} AND ${key} = ?`);
    this.upsert = db.prepare(
      `INSERT INTO ${name} VALUES (${quoted.map(() => '?').join()})
       ON CONFLICT DO UPDATE SET ${quoted.map((column) => `${column} = excluded.${column}`).join()}`,
    );
  }

  get(key: Key, group: Key = 0): T | undefined {
    return this.load(group).byKey.get(key);
  }

  /** In the order of their keys. */
  list(group: Key = 0): readonly T[] {
    const found = this.load(group);
    return (found.sorted ??= [...found.byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, row]) => row));
  }

  /** An id is never given twice, even after an undo, so that the journal stays unambiguous. */
  nextId(): number {
    const last = this.db
      .prepare('SELECT seq FROM sqlite_sequence WHERE name = ?')
      .pluck()
      .get(this.spec.name);
    return Number(last ?? 0) + 1;
  }

  put(given: T): T {
    const row = Object.fromEntries(this.columns.map((column) => [column, given[column]])) as T;
    const [group, key] = this.addressOf(row);
    const before = this.get(key, group) ?? null;
    if (isDeepStrictEqual(before, row)) return before!;
    this.upsert.run(this.columns.map((column) => this.encode(column, row[column])));
    this.load(group).byKey.set(key, row);
    this.load(group).sorted = null;
    this.onChange(before, row);
    return row;
  }

  remove(row: T): void {
    const [group, key] = this.addressOf(row);
    const before = this.get(key, group);
    if (!before) return;
    this.erase.run(group, key);
    this.load(group).byKey.delete(key);
    this.load(group).sorted = null;
    this.onChange(before, null);
  }

  /** Drops the copy of a row's group, or of the whole table. */
  forget(row?: T): void {
    if (row) this.groups.delete(this.addressOf(row)[0]);
    else this.groups.clear();
  }

  private addressOf(row: T): [group: Key, key: Key] {
    const { key, group } = this.spec;
    return [group ? (row[group] as Key) : 0, row[key] as Key];
  }

  private encode(column: Column<T>, value: unknown): unknown {
    if (value === null) return null;
    if (this.spec.json?.includes(column)) return JSON.stringify(value);
    return typeof value === 'boolean' ? Number(value) : value;
  }

  private load(group: Key): Group<T> {
    let found = this.groups.get(group);
    if (found) return found;
    const { key, json = [], flags = [] } = this.spec;
    found = { byKey: new Map(), sorted: null };
    for (const row of this.select.all(group) as Record<string, unknown>[]) {
      for (const column of json) if (row[column] !== null) row[column] = JSON.parse(row[column] as string);
      for (const column of flags) if (row[column] !== null) row[column] = row[column] === 1;
      found.byKey.set(row[key] as Key, row as T);
    }
    this.groups.set(group, found);
    return found;
  }
}
