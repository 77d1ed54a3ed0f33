/** Where a referee may want an event or its backups, so that a page can offer folders without ever sending a path. */
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import type { Place } from '#shared/api/safety';
import { namesIn } from './files';

export type Folder = Omit<Place, 'key'>;

function within(parent: string): string[] {
  return namesIn(parent).map((name) => join(parent, name));
}

function drives(): string[] {
  if (process.platform === 'win32')
    return [...'DEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `${letter}:\\`).filter(existsSync);
  // The system's own volume is among them, and is not for writing to.
  if (process.platform === 'darwin')
    return within('/Volumes').filter((path) => !existsSync(join(path, 'System')));
  const user = basename(homedir());
  return [...within(join('/media', user)), ...within(join('/run/media', user))];
}

export function usualFolders(): Folder[] {
  const documents = [join(homedir(), 'Documents')].find(existsSync) ?? homedir();
  return [
    ...drives().map((path): Folder => ({ kind: 'drive', path: join(path, 'Reliquat') })),
    { kind: 'documents', path: join(documents, 'Reliquat') },
  ];
}
