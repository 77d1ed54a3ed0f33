import { existsSync, readFileSync, renameSync } from 'node:fs';
import type { z } from 'zod';
import { writeWhole } from './files';

/** A small JSON file of the data folder. The schema's defaults stand in for a missing one. */
export class KeptValue<T> {
  constructor(
    private readonly path: string,
    private readonly schema: z.ZodType<T>,
  ) {}

  get(): T {
    if (!existsSync(this.path)) return this.schema.parse(undefined);
    const text = readFileSync(this.path, 'utf8');
    try {
      return this.schema.parse(JSON.parse(text));
    } catch {
      // The app must still start, and the next write must not bury what could be saved by hand.
      renameSync(this.path, `${this.path}.${Date.now()}.damaged`);
      return this.get();
    }
  }

  update(change: (value: T) => T): void {
    writeWhole(this.path, JSON.stringify(change(this.get()), null, 1));
  }
}
