import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder that lasts as long as the test. */
export function scratch() {
  const path = mkdtempSync(join(tmpdir(), 'reliquat-test-'));
  onTestFinished(() => rmSync(path, { recursive: true, force: true, maxRetries: 5 }));
  const write = (name, content) => {
    writeFileSync(join(path, name), content);
    return join(path, name);
  };
  return { path, write, at: (name) => join(path, name) };
}
