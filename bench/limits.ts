/** Sends each input past a limit to a fresh server whose heap is capped, and measures its refusal. Linux only. */
import { readFileSync } from 'node:fs';
import { builtPath } from '#main/platform/assets';
import type { Refusal } from '#shared/api/calls';
import { ADDRESS, scratchFolder, whileRunning } from '../scripts/shipping/processes';
import { PAST_LIMITS } from './past-limits';

const HEAP_MEGABYTES = 512;
const MOST_MS = 10_000;

const data = scratchFolder();
const node = [process.execPath, `--max-old-space-size=${HEAP_MEGABYTES}`] as const;

for (const { what, call, refusal, body } of PAST_LIMITS.filter(({ what }) =>
  what.includes(process.argv[2] ?? ''),
)) {
  const sent = await body();
  await whileRunning(
    [...node, builtPath('main/cli.js'), 'serve', '--data', data],
    ADDRESS,
    async (address, pid) => {
      const { origin, search } = new URL(address);
      const post = (name: string, body: string): Promise<Response> =>
        fetch(`${origin}/api/${name}${search}`, {
          method: 'POST',
          body,
          signal: AbortSignal.timeout(MOST_MS),
        });
      await post('createEvent', '{"name":"Sample"}');
      const began = performance.now();
      const got = await post(call, sent).then(
        async (response) => ((await response.json()) as Partial<Refusal>).notices?.[0]?.code,
        String,
      );
      const ms = (performance.now() - began).toFixed(0);
      if (got !== refusal) {
        process.exitCode = 1;
        return console.log(`${what}: ${got}, not ${refusal}, after ${ms} ms`);
      }
      const peak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024;
      console.log(`${what.padEnd(40)}${ms.padStart(6)} ms${peak.toFixed(0).padStart(6)} MB`);
    },
  );
}
