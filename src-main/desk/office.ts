/** The running app: its data folder, and the one event that is open. Every shell starts here. */
import { resolve } from 'node:path';
import type { Done } from '#shared/api/calls';
import { type Notice, notice, refuse, Refused } from '#shared/notice';
import type { Random } from '../engine/random';
import { secureRandom } from '../platform/randomness';
import { DataFolder } from '../store/data-folder';
import { type Author, EventFile } from '../store/event-file';
import type { Change } from '../store/journal';
import { Club } from './club';
import { JOBS, type Jobs } from './jobs';
import { Lexicons } from './lexicons';
import { Sitting, type Surroundings } from './sitting';

export interface OfficeOptions {
  dataFolder?: string;
  jobs?: Jobs;
  random?: Random;
  now?: () => number;
}

export class Office {
  readonly folder: DataFolder;
  readonly club: Club;
  readonly jobs: Jobs;
  readonly around: Surroundings;
  private open: Sitting | null = null;
  private readonly listeners = new Set<() => void>();

  constructor({ dataFolder, jobs = JOBS, random = secureRandom, now = Date.now }: OfficeOptions = {}) {
    this.folder = new DataFolder(dataFolder);
    this.club = new Club(this.folder);
    this.jobs = jobs;
    this.around = { lexicons: new Lexicons(this.folder.lexicons, jobs), random, now };
  }

  get openPath(): string | null {
    return this.open?.file.path ?? null;
  }

  get sitting(): Sitting {
    this.open?.file.refresh();
    return this.open ?? refuse('no-event');
  }

  /** Opens a file for one command, without making it the event to come back to. */
  visit(path: string): Sitting {
    const file = EventFile.open(resolve(path));
    this.close();
    return (this.open = new Sitting(file, this.around));
  }

  /** Opens an event, or with null goes back to the first screen; either way, the next launch starts there. */
  goTo(path: string | null): void {
    if (path === null) this.close();
    else this.visit(path);
    const lastFile = this.openPath;
    const known = lastFile === null || this.folder.eventPaths().includes(lastFile);
    this.folder.settings.update((settings) => ({
      ...settings,
      lastFile,
      otherFiles: known ? settings.otherFiles : [...settings.otherFiles, lastFile],
    }));
    this.changed();
  }

  /** Reopens the event that was open last. If it is gone or unreadable, the first screen shows as much. */
  resume(): void {
    const { lastFile } = this.folder.settings.get();
    try {
      if (lastFile !== null) this.visit(lastFile);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
  }

  close(): void {
    this.open?.file.close();
    this.open = null;
  }

  /** One transaction, and one step of undo. The first notice that `work` gives names it in the journal. */
  act(work: (sitting: Sitting) => Notice | Notice[]): Done {
    const { sitting } = this;
    let said: Notice[] = [];
    const { changes } = sitting.file.act(this.author(), () => (said = [work(sitting)].flat())[0]!);
    return this.finish(said, changes);
  }

  travel(kind: 'undo' | 'redo'): Done {
    const { label, changes } = this.sitting.file.travel(this.author(), kind);
    return this.finish([notice(`said.${kind}`), label], changes);
  }

  /** Calls `listener` after each change, until the function returned is called. */
  watch(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(): void {
    for (const listener of this.listeners) listener();
  }

  private author(): Author {
    return { at: this.around.now(), who: 'referee' };
  }

  /** The event is saved by now, so trouble with the club's own files is told, but fails nothing. */
  private finish(said: Notice[], changes: readonly Change[]): Done {
    try {
      this.club.learnFrom(this.sitting.event, changes);
      return { said };
    } catch (error) {
      if (error instanceof Refused) return { said: [...said, ...error.notices] };
      throw error;
    }
  }
}
