import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

const START_MS = 60_000;

/** A folder outside the checkout, where no package of ours can be found by accident. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'reliquat-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));
  return folder;
}

/** Starts a program, hands `work` the first text that it prints to match `pattern`, then ends it. */
export async function whileRunning<T>(
  [program, ...args]: [string, ...string[]],
  pattern: RegExp,
  work: (found: string, pid: number) => Promise<T>,
): Promise<T> {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  const found = new Promise<string>((resolve, reject) => {
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => {
        const match = pattern.exec(line);
        if (match) resolve(match[0]);
        else console.error(line);
      });
    }
    const fail = (): void => reject(new Error(`${program} never printed ${pattern}.`));
    exited.then(fail, reject);
    setTimeout(fail, START_MS).unref();
  });
  try {
    return await work(await found, child.pid!);
  } finally {
    child.kill('SIGKILL');
    await exited;
  }
}

export const ADDRESS = /^http:\/\/127\.0\.0\.1:\S+/;
