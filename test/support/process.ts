/** The built command, run as users run it. */
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { builtPath } from '#main/platform/assets';
import { caller } from '../../scripts/shipping/whole-game';

const CLI = builtPath('main/cli.js');

export function reliquat(dataFolder, ...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [CLI, '--data', dataFolder, '--language', 'en', ...args],
    {
      encoding: 'utf8',
      maxBuffer: 2 ** 28,
    },
  );
  const lines = () =>
    stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  return { status, stdout, stderr, lines, json: () => JSON.parse(stdout) };
}

/** `kill` is as sudden as a power cut. */
export async function serve(dataFolder, ...args) {
  const child = spawn(process.execPath, [CLI, 'serve', '--port', '0', '--data', dataFolder, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [address] = await once(createInterface({ input: child.stdout }), 'line');
  const { origin, searchParams } = new URL(address);
  const send = caller(origin, { authorization: `Bearer ${searchParams.get('key')}` });
  const call = (name, request = {}) => send(name, request);
  const kill = () => {
    child.kill('SIGKILL');
    return exited;
  };
  return { address, origin, call, kill };
}
