/** Reading and writing whole files, with the system's complaints turned into refusals. */
import { mkdirSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { refuse } from '#shared/notice';

function causeOf(error: unknown): string {
  if (error instanceof Error && 'code' in error) return String(error.code);
  throw error;
}

export function readWhole(path: string, mostBytes: number): Uint8Array {
  let cause: string;
  try {
    if (statSync(path).size <= mostBytes) return readFileSync(path);
    cause = 'EFBIG';
  } catch (error) {
    cause = causeOf(error);
  }
  if (cause === 'EFBIG') refuse('too-large', { megabytes: Math.floor(mostBytes / 2 ** 20) }, { file: path });
  return refuse(cause === 'ENOENT' ? 'no-such-file' : 'cannot-read', { cause }, { file: path });
}

/** The file is either as it was or wholly new, whenever the power goes. */
export function writeWhole(path: string, content: Uint8Array | string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const data =
      typeof content === 'string' ? content : Buffer.from(content.buffer, content.byteOffset, content.length);
    writeFileAtomic.sync(path, data);
  } catch (error) {
    refuse('cannot-write', { cause: causeOf(error) }, { file: path });
  }
}

/** Someone's text as a file name that is safe on every system. */
export function safeFileName(text: string): string {
  const name = Array.from(text.normalize('NFC').replace(/[^\p{L}\p{N}]+/gu, '-'))
    .slice(0, 60)
    .join('');
  return name.replace(/^-|-$/g, '').replace(/^(con|prn|aux|nul|com\d|lpt\d)$/i, '$1-') || 'reliquat';
}
