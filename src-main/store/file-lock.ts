/**
 * Keeps a second copy of the app from writing to an open event. It is SQLite's lock on an empty file beside
 * the event's: the system lets go of it when the process dies, so a crash never locks anyone out.
 */
import { discard } from './files';
import { type Database, openDatabase, sqliteCode } from './sqlite';

export type Lock = { held: true; release: () => void } | { held: false; cause: string };

export function lockBeside(path: string): Lock {
  const lockPath = `${path}-lock`;
  let db: Database | undefined;
  try {
    db = openDatabase(lockPath, { timeout: 0 });
    db.pragma('journal_mode = MEMORY');
    db.exec('BEGIN EXCLUSIVE');
  } catch (error) {
    db?.close();
    return { held: false, cause: sqliteCode(error) ?? 'SQLITE_CANTOPEN' };
  }
  const release = (): void => {
    db.close();
    discard(lockPath);
  };
  return { held: true, release };
}
