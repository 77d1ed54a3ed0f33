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
  /** Most slips of a move say the same thing, so equal JSON values are one object. */
  values: Map<string, unknown>;
  counts: Map<Column<T>, Map<unknown, number>>;
}

const texts = new WeakMap<object, string>();

/** JSON, worked out once for each object. */
export function jsonOf(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  let text = texts.get(value);
  if (text === undefined) texts.set(value, (text = JSON.stringify(value)));
  return text;
}

function count(counts: Map<unknown, number>, value: unknown, by: number): void {
  const total = (counts.get(value) ?? 0) + by;
  if (total === 0) counts.delete(value);
  else counts.set(value, total);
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
    const updated = this.columns.filter((column) => column !== group && (column !== key || !group));
    const inGroup = group ? `${group} = ?` : '? = 0';
    this.select = db.prepare(`SELECT * FROM ${name} WHERE ${inGroup}`).raw();
    this.erase = db.prepare(`DELETE FROM ${name} WHERE ${inGroup} AND ${key} = ?`);
    this.upsert = db.prepare(
      `INSERT INTO ${name} VALUES (${quoted.map(() => '?').join()})
       ON CONFLICT DO UPDATE SET ${updated.map((column) => `"${column}" = excluded."${column}"`).join()}`,
    );
  }

  get(key: Key, group: Key = 0): T | undefined {
    return this.load(group).byKey.get(key);
  }

  /** The row that now stands where this one would. */
  current(row: T): T | undefined {
    const [group, key] = this.addressOf(row);
    return this.get(key, group);
  }

  size(group: Key = 0): number {
    return this.load(group).byKey.size;
  }

  /** In the order of their keys. */
  list(group: Key = 0): readonly T[] {
    const found = this.load(group);
    const { key } = this.spec;
    return (found.sorted ??= [...found.byKey.values()].sort((a, b) => (a[key] < b[key] ? -1 : 1)));
  }

  /** How many rows hold each value of a column. It is kept up to date, so asking again costs nothing. */
  counts<C extends Column<T>>(column: C, group: Key = 0): ReadonlyMap<T[C], number> {
    const found = this.load(group);
    let counts = found.counts.get(column);
    if (!counts) {
      found.counts.set(column, (counts = new Map()));
      for (const row of found.byKey.values()) count(counts, row[column], 1);
    }
    return counts as Map<T[C], number>;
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
    const [group, key] = this.addressOf(given);
    const found = this.load(group);
    const before = found.byKey.get(key) ?? null;
    const stored = this.columns.map((column) => this.encode(column, given[column]));
    if (before && this.columns.every((column, at) => this.encode(column, before[column]) === stored[at]))
      return before;
    this.upsert.run(stored);
    const row = this.decode(found, stored);
    found.byKey.set(key, row);
    this.changed(found, before, row);
    return row;
  }

  remove(row: T): void {
    const [group, key] = this.addressOf(row);
    const found = this.load(group);
    const before = found.byKey.get(key);
    if (!before) return;
    this.erase.run(group, key);
    found.byKey.delete(key);
    this.changed(found, before, null);
  }

  /** Drops the copy of a row's group, or of the whole table. */
  forget(row?: T): void {
    if (row) this.groups.delete(this.addressOf(row)[0]);
    else this.groups.clear();
  }

  private changed(group: Group<T>, before: T | null, after: T | null): void {
    group.sorted = null;
    for (const [column, counts] of group.counts) {
      if (before) count(counts, before[column], -1);
      if (after) count(counts, after[column], 1);
    }
    this.onChange(before, after);
  }

  private addressOf(row: T): [group: Key, key: Key] {
    const { key, group } = this.spec;
    return [group ? (row[group] as Key) : 0, row[key] as Key];
  }

  private encode(column: Column<T>, value: unknown): unknown {
    if (value === null) return null;
    if (this.spec.json?.includes(column)) return jsonOf(value);
    return typeof value === 'boolean' ? Number(value) : value;
  }

  private decode({ values }: Group<T>, stored: readonly unknown[]): T {
    const row: Record<string, unknown> = {};
    for (let at = 0; at < stored.length; at++) {
      const column = this.columns[at]!;
      let value = stored[at];
      if (value !== null && this.spec.json?.includes(column)) {
        const text = value as string;
        if ((value = values.get(text)) === undefined) values.set(text, (value = JSON.parse(text)));
      } else if (value !== null && this.spec.flags?.includes(column)) value = value === 1;
      row[column] = value;
    }
    return row as T;
  }

  private load(group: Key): Group<T> {
    let found = this.groups.get(group);
    if (found) return found;
    found = { byKey: new Map(), sorted: null, values: new Map(), counts: new Map() };
    for (const stored of this.select.all(group) as unknown[][]) {
      const row = this.decode(found, stored);
      found.byKey.set(row[this.spec.key] as Key, row);
    }
    this.groups.set(group, found);
    return found;
  }
}
