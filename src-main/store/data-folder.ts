/** What belongs to the user rather than to one event. */
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { preferencesSchema } from '#shared/api/preferences';
import { personSchema } from '#shared/event/records';
import { EXTENSION } from './event-file';
import { safeFileName } from './files';
import { KeptValue } from './kept-value';
import { LexiconShelf } from './lexicon-shelf';

const settingsSchema = z.object({
  preferences: preferencesSchema.prefault({}),
  /** The event to reopen at the next launch. */
  lastFile: z.string().nullable().default(null),
  /** Events that were opened from outside the data folder. */
  otherFiles: z.array(z.string()).default([]),
  /** For new events: `practice`, `none`, or an imported list's fingerprint. */
  lexicon: z.string().default('practice'),
});

export class DataFolder {
  readonly path: string;
  readonly settings: KeptValue<z.infer<typeof settingsSchema>>;
  readonly directory: KeptValue<z.infer<typeof personSchema>[]>;
  /** The club's answers about words that a practice list lacks, by ruleset. */
  readonly answers: KeptValue<Record<string, Record<string, boolean>>>;
  readonly lexicons: LexiconShelf;

  constructor(path = envPaths('Reliquat', { suffix: '' }).data) {
    this.path = resolve(path);
    const answers = z.record(z.string(), z.record(z.string(), z.boolean()));
    this.settings = new KeptValue(join(this.path, 'settings.json'), settingsSchema.prefault({}));
    this.directory = new KeptValue(join(this.path, 'directory.json'), z.array(personSchema).default([]));
    this.answers = new KeptValue(join(this.path, 'words.json'), answers.prefault({}));
    this.lexicons = new LexiconShelf(join(this.path, 'lexicons'));
  }

  get eventsFolder(): string {
    return join(this.path, 'events');
  }

  eventPaths(): string[] {
    const names = existsSync(this.eventsFolder) ? readdirSync(this.eventsFolder) : [];
    const own = names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(this.eventsFolder, name));
    return [...new Set([...own, ...this.settings.get().otherFiles.filter((path) => existsSync(path))])];
  }

  /** A path that no file has yet. */
  newEventPath(name: string): string {
    for (let copy = 1; ; copy++) {
      const path = join(this.eventsFolder, `${safeFileName(name)}${copy > 1 ? `-${copy}` : ''}${EXTENSION}`);
      if (!existsSync(path)) return path;
    }
  }
}
