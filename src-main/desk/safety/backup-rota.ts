/** The open event's backups. They are written one after another, while the desk carries on. */
import { type Notice, notice, Refused } from '#shared/notice';
import { type Added, type Backup, BackupSeries, type Stage } from '../../store/backups';
import type { DataFolder } from '../../store/data-folder';
import { MOST_EVENT_BYTES } from '../../store/event-file';
import { discard, readWhole } from '../../store/files';
import type { Sitting } from '../sitting';

/** A larger copy is read back from its backup rather than held in memory. */
const MOST_BYTES_HELD = 16 * 2 ** 20;

/** All events wait in one line, so that one which is closed and reopened never races itself. */
let line = Promise.resolve();

/** Settles once every backup asked for so far is written, or has failed. */
export function backupsWritten(): Promise<void> {
  return line;
}

export class BackupRota {
  trouble: Notice | null = null;
  /** The last copy taken. */
  latest: () => Uint8Array = () => new Uint8Array();
  /** Copies taken between two moves. Each gives way to the next. */
  private interim: string[] = [];

  constructor(
    private readonly sitting: Sitting,
    private readonly folder: DataFolder,
    private readonly tell: () => void,
  ) {}

  /** The latest first. The second folder stands in where the first has none. */
  list(): Backup[] {
    return (
      this.series()
        .map((each) => each.list())
        .find((each) => each.length > 0) ?? []
    );
  }

  take(bytes: Uint8Array, kind: 'move' | 'interim' | 'memory'): void {
    const held = (this.latest = (): Uint8Array => bytes);
    if (kind === 'memory') return;
    const [series, stage] = [this.series(), this.stage()];
    const write = async (): Promise<void> => {
      const added = await this.write(series, bytes, stage);
      const fresh = added.filter(({ isNew }) => isNew).map(({ path }) => path);
      if (fresh.length === series.length) this.interim.forEach(discard);
      this.interim = kind === 'interim' ? fresh : [];
      if (added[0] && this.latest === held && bytes.length > MOST_BYTES_HELD)
        this.latest = readerOf(added[0].path);
    };
    line = line.then(write).catch((error: unknown) => this.folder.log.write(error));
  }

  private async write(series: BackupSeries[], bytes: Uint8Array, stage: Stage): Promise<Added[]> {
    const added: Added[] = [];
    let trouble: Notice | null = null;
    for (const each of series) {
      try {
        added.push(await each.add(bytes, stage));
      } catch (error) {
        if (!(error instanceof Refused)) throw error;
        trouble = notice('backup-failed', { ...error.notices[0]!.params, folder: each.root });
      }
    }
    const changed = JSON.stringify(trouble) !== JSON.stringify(this.trouble);
    this.trouble = trouble;
    if (changed) this.tell();
    return added;
  }

  private series(): BackupSeries[] {
    const { path, event } = this.sitting.file;
    return this.folder.backupFolders.map((root) => BackupSeries.of(root, path, event.uid));
  }

  private stage(): Stage {
    const { games, moves } = this.sitting.file;
    const played = games
      .list()
      .map(({ id }) => moves.list(id).filter((move) => move.word !== null && !move.cancelled).length);
    const at = Math.max(
      0,
      played.findLastIndex((count) => count > 0),
    );
    return { game: at + 1, move: played[at] ?? 0 };
  }
}

/** Made apart from the bytes, which a closure beside them would keep alive. */
function readerOf(path: string): () => Uint8Array {
  return () => readWhole(path, MOST_EVENT_BYTES);
}
