/** The running app: its data folder, and the one event that is open. Every shell starts here. */
import { resolve } from 'node:path';
import type { Done } from '#shared/api/calls';
import type { Slip } from '#shared/event/records';
import type { Language } from '#shared/messages/entry';
import { type Notice, notice, refuse, Refused } from '#shared/notice';
import type { Random } from '../engine/random';
import { secureRandom } from '../platform/randomness';
import { DataFolder } from '../store/data-folder';
import { EventFile } from '../store/event-file';
import { type Change, REFEREE } from '../store/journal';
import { roomSettings } from '../store/room-settings';
import { Club } from './club';
import { JOBS, type Jobs } from './jobs';
import { Lexicons } from './lexicons';
import { Room } from './room/room';
import { Sitting, type Surroundings } from './sitting';
import { rejudge } from './verdicts';

export interface OfficeOptions {
  dataFolder?: string;
  jobs?: Jobs;
  random?: Random;
  now?: () => number;
}

/** The server's way into the room. */
export interface Door {
  /** Starts or stops listening, as the room is open or closed. */
  follow: () => Promise<void>;
  addresses: () => string[];
}

type Work = (sitting: Sitting) => Notice | Notice[];
/** `playerIds` is given where nothing changed but these players' slips. */
type Listener = (playerIds?: readonly number[]) => unknown;

interface Outcome extends Done {
  changes: Change[];
}

interface Waiting {
  who: string;
  work: Work;
  sitting: Sitting;
  resolve: (done: Done) => void;
  reject: (error: unknown) => void;
}

export class Office {
  readonly folder: DataFolder;
  readonly club: Club;
  readonly jobs: Jobs;
  readonly around: Surroundings;
  door: Door | null = null;
  private open: Sitting | null = null;
  private openRoom: Room | null = null;
  private readonly burst: Waiting[] = [];
  private readonly listeners = new Set<Listener>();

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

  get room(): Room {
    const { file } = this.open ?? refuse('no-event');
    return (this.openRoom ??= new Room(roomSettings(this.folder.path, file.path, file.event.uid)));
  }

  /** Null follows the system. */
  get language(): Language | null {
    return this.folder.settings.get().preferences.language;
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
    this.open = this.openRoom = null;
  }

  /** One transaction, and one step of undo. The first notice that `work` gives names it in the journal. */
  act(work: Work): Done {
    return this.finish(this.perform(REFEREE, work));
  }

  /** For the room. Slips that arrive in a burst share one transaction, and each is answered after its sync. */
  actSoon(who: string, work: Work): Promise<Done> {
    return new Promise((resolve, reject) => {
      // No corrector can pass for the referee, whatever their name.
      const waiting = {
        who: who === REFEREE ? `${who} ` : who,
        work,
        sitting: this.sitting,
        resolve,
        reject,
      };
      if (this.burst.push(waiting) === 1) setImmediate(() => this.saveBurst());
    });
  }

  travel(kind: 'undo' | 'redo'): Done {
    const { sitting } = this;
    const { label, changes } = sitting.file.travel({ at: this.around.now(), who: REFEREE }, kind, () =>
      rejudge(sitting),
    );
    return this.finish({ said: [notice(`said.${kind}`), label], changes });
  }

  /** Calls `listener` after each change, until the function returned is called. */
  watch(listener: Listener): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  changed(playerIds?: readonly number[]): void {
    for (const listener of this.listeners) listener(playerIds);
  }

  private perform(who: string, work: Work): Outcome {
    const sitting = this.open ?? refuse('no-event');
    let said: Notice[] = [];
    const { changes } = sitting.file.act(
      { at: this.around.now(), who },
      () => (said = [work(sitting)].flat())[0]!,
    );
    return { said, changes };
  }

  private saveBurst(): void {
    const burst = this.burst.splice(0);
    const attempt = ({ who, work, sitting }: Waiting): Outcome | Refused => {
      try {
        return this.perform(who, sitting === this.open ? work : () => refuse('no-event'));
      } catch (error) {
        if (error instanceof Refused) return error;
        throw error;
      }
    };
    try {
      const outcomes = this.sitting.file.together(() => burst.map(attempt));
      for (const [at, outcome] of outcomes.entries()) {
        if (outcome instanceof Refused) burst[at]!.reject(outcome);
        else burst[at]!.resolve({ said: outcome.said });
      }
      this.announce(outcomes.flatMap((outcome) => (outcome instanceof Refused ? [] : outcome.changes)));
    } catch (error) {
      for (const { reject } of burst) reject(error);
    }
  }

  private announce(changes: readonly Change[]): void {
    const slipsOnly = changes.every(({ table }) => table === 'slip');
    this.changed(
      slipsOnly ? changes.map(({ before, after }) => ((after ?? before) as Slip).playerId) : undefined,
    );
  }

  /** The event is saved by now, so trouble with the club's own files is told, but fails nothing. */
  private finish({ said, changes }: Outcome): Done {
    // The clock is outside the journal, and concerns everyone.
    if (changes.length === 0) this.changed();
    else this.announce(changes);
    try {
      this.club.learnFrom(this.sitting.event, changes);
      return { said };
    } catch (error) {
      if (error instanceof Refused) return { said: [...said, ...error.notices] };
      throw error;
    }
  }
}
