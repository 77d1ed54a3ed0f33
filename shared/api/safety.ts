/** Backups, and what a referee can do when the event's file is in trouble. */
import { z } from 'zod';
import type { Notice } from '../notice';
import { confirm, line } from './actions';

/** The key of one of `Safety.places`, or `ask` for the system's own dialog. */
const place = line;

export const SAFETY_QUERIES = { safety: z.object({}), jobs: z.object({}) };

export const SAFETY_COMMANDS = {
  saveElsewhere: z.object({ place }),
  retrySaving: z.object({}),
  /** With null, backups go to the data folder alone. */
  setSecondFolder: z.object({ place: place.nullable() }),
  /** Takes the open event back to one of its backups. */
  restoreBackup: z.object({ key: line, confirm }),
  /** Opens the latest sound backup of a file that will not open, as a new file. */
  openBackupOf: z.object({ name: z.string().max(255) }),
  reportError: z.object({ text: z.string().max(8000) }),
  cancelJob: z.object({ id: z.int() }),
};

export interface Place {
  key: string;
  kind: 'app' | 'documents' | 'drive';
  path: string;
}

export interface BackupView {
  key: string;
  at: number;
  game: number;
  move: number;
}

export interface Safety {
  /** The open event's file. */
  path: string | null;
  backups: BackupView[];
  backupFolder: string;
  secondFolder: string | null;
  places: Place[];
  canAsk: boolean;
  logPath: string;
}

/** What the screens must keep in sight until it is over. */
export interface Troubles {
  saving: Notice | null;
  backup: Notice | null;
}

export interface RunningJob {
  id: number;
  name: string;
  /** From 0 to 1; null until the job can tell. */
  fraction: number | null;
}

export interface SafetyReplies {
  safety: Safety;
  jobs: RunningJob[];
}
