/**
 * Looks after the open event's file: holds its lock, notices when it cannot be saved, and backs it up.
 * The last backup and the writes made since are the whole event, so a file that vanishes takes nothing
 * with it: the desk goes on showing a copy in memory, and refuses changes until it has a file again.
 */
import { statSync } from 'node:fs';
import type { Troubles } from '#shared/api/safety';
import type { Move } from '#shared/event/records';
import { type Notice, notice, Refused } from '#shared/notice';
import { type Write, withWrites } from '../../store/connection';
import type { DataFolder } from '../../store/data-folder';
import { EventFile } from '../../store/event-file';
import { type Lock, lockBeside } from '../../store/file-lock';
import type { Change } from '../../store/journal';
import { sqliteCode } from '../../store/sqlite';
import type { Sitting } from '../sitting';
import { BackupRota } from './backup-rota';

/** Slips that no move follows are backed up after this long. */
const MOST_MS_UNCOPIED = 60_000;

type Reason = 'full' | 'locked' | 'busy' | 'elsewhere' | 'gone' | 'replaced';

function notSaved(reason: Reason): Notice {
  return notice('not-saved', { reason });
}

function reasonFor(cause: string): Reason {
  if (/FULL|IOERR_WRITE/.test(cause)) return 'full';
  if (/BUSY/.test(cause)) return 'busy';
  return /DBMOVED|IOERR|CORRUPT|NOTADB/.test(cause) ? 'gone' : 'locked';
}

/** Tells a file from another that takes its place; null where there is none. */
function identityOf(path: string): string | null {
  try {
    const { dev, ino } = statSync(path, { bigint: true });
    return `${dev} ${ino}`;
  } catch {
    return null;
  }
}

function closesMove({ table, before, after }: Change): boolean {
  return table === 'move' && (after as Move | null)?.word != null && (before as Move | null)?.word == null;
}

export class Custody {
  readonly backups: BackupRota;
  private reason: Reason | null = null;
  private lock: Lock | null = null;
  private identity: string | null = null;
  private writes: Write[] = [];
  private uncopiedSince: number | null = null;

  /** `tell` is called when a trouble begins or ends. */
  constructor(
    private readonly sitting: Sitting,
    folder: DataFolder,
    private readonly tell: () => void,
  ) {
    this.backups = new BackupRota(sitting, folder, tell);
    this.takeCharge();
  }

  get troubles(): Troubles {
    return { saving: this.reason && notSaved(this.reason), backup: this.backups.trouble };
  }

  get isInUseElsewhere(): boolean {
    return this.reason === 'elsewhere';
  }

  private get isAdrift(): boolean {
    return this.sitting.file.connection.db.memory;
  }

  /** Before anything is read. */
  look(): void {
    const { file } = this.sitting;
    if (this.isAdrift || file.connection.db.inTransaction) return;
    try {
      if (identityOf(file.path) !== this.identity) return this.goAdrift();
      file.refresh();
      // Another program has written to it, so the writes kept here are no longer all there are.
      if (file.connection.writes === null) this.backUp('interim');
    } catch (error) {
      if (!(error instanceof Refused) && !sqliteCode(error)) throw error;
      if (sqliteCode(error) !== 'SQLITE_BUSY') this.goAdrift();
    }
  }

  /** Runs a transaction, or refuses it with the reason why it cannot be saved. */
  saving<T>(transaction: () => T): T {
    this.retry();
    if (!this.lock?.held) throw new Refused([notSaved(this.reason!)]);
    const written = this.writes.length;
    try {
      const result = transaction();
      if (this.writes.length > written) this.setReason(null);
      return result;
    } catch (error) {
      const fault = error instanceof Refused ? error.notices[0] : undefined;
      if (fault?.code !== 'not-saved') throw error;
      const reason = reasonFor(String(fault.params?.cause));
      if (reason === 'gone') this.goAdrift();
      else this.setReason(reason);
      throw new Refused([notSaved(reason)]);
    }
  }

  /** After a transaction. */
  saved(changes: readonly Change[]): void {
    if (changes.some(closesMove)) this.tryBackUp('move');
    else if (changes.length > 0) this.uncopiedSince ??= performance.now();
  }

  /** About once a second. */
  tick(): void {
    if (this.reason === 'replaced') return;
    this.retry();
    if (performance.now() - (this.uncopiedSince ?? Infinity) > MOST_MS_UNCOPIED) this.tryBackUp('interim');
  }

  /** Takes the file back if it has returned, or if the other copy of the app has let go of it. */
  retry(): void {
    this.look();
    if (this.isAdrift) this.reopen();
    else if (!this.lock?.held) this.takeCharge();
  }

  /** The whole event, as last saved. */
  bytes(): Uint8Array {
    this.look();
    return this.sitting.file.bytes();
  }

  tryBackUp(kind: 'move' | 'interim'): void {
    try {
      this.backUp(kind);
    } catch (error) {
      if (!(error instanceof Refused) && !sqliteCode(error)) throw error;
      this.look();
    }
  }

  close(): void {
    if (this.uncopiedSince !== null) this.tryBackUp('interim');
    this.backups.drop();
    this.release();
  }

  private backUp(kind: 'move' | 'interim'): void {
    this.backups.take(this.isInUseElsewhere ? 'memory' : kind);
    this.sitting.file.connection.writes = this.writes = [];
    this.uncopiedSince = null;
  }

  private takeCharge(): void {
    const { path } = this.sitting.file;
    const lock = (this.lock = lockBeside(path));
    this.identity = identityOf(path);
    this.setReason(lock.held ? null : lock.cause === 'SQLITE_BUSY' ? 'elsewhere' : reasonFor(lock.cause));
    if (this.sitting.file.connection.writes === null) this.backUp('interim');
  }

  private goAdrift(): void {
    const { path } = this.sitting.file;
    const copy = EventFile.open(path, withWrites(this.backups.latest(), this.writes));
    this.release();
    this.sitting.file = copy;
    this.tryBackUp('interim');
    this.setReason('gone');
  }

  /** A file that holds less than was saved is not the one that left. */
  private reopen(): void {
    const copy = this.sitting.file;
    if (identityOf(copy.path) === null) return this.setReason('gone');
    let found: EventFile | undefined;
    try {
      found = EventFile.open(copy.path);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
    }
    if (found?.event.uid !== copy.event.uid || found.journal.length() < copy.journal.length()) {
      found?.close();
      return this.setReason('replaced');
    }
    this.sitting.file = found;
    copy.close();
    this.takeCharge();
  }

  private release(): void {
    this.sitting.file.close();
    if (this.lock?.held) this.lock.release();
    this.lock = null;
  }

  private setReason(reason: Reason | null): void {
    if (reason === this.reason) return;
    this.reason = reason;
    this.tell();
  }
}
