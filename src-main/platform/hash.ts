import { createHash } from 'node:crypto';

/** Short enough for a file name. Stored fingerprints are made with it, so it must never change. */
export function hashOf(...parts: (string | NodeJS.ArrayBufferView)[]): string {
  return parts
    .reduce((hash, part) => hash.update(part), createHash('sha256'))
    .digest('hex')
    .slice(0, 16);
}
