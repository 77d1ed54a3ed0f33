/**
 * Installs Reliquat outside the checkout, from `npm pack` or (given `git`) from the last commit. The installed
 * command must referee a game and print its ranking. It needs a POSIX shell.
 */
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ADDRESS, scratchFolder, whileRunning } from './processes';
import { refereeAt, textOfPdf } from './whole-game';

const folder = scratchFolder();
const at = (...names: string[]): string => join(folder, ...names);

/** On Node 20, SQLite is compiled. Without optimisation that takes seconds instead of minutes. */
const env = { ...process.env, CFLAGS: '-O0', CXXFLAGS: '-O0', npm_config_build_from_source: 'true' };

function run(cwd: string, program: string, ...args: string[]): string {
  return execFileSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  }).trim();
}

function source(): string {
  if (process.argv[2] === 'git')
    return `git+${pathToFileURL('.').href}#${run('.', 'git', 'rev-parse', 'HEAD')}`;
  run('.', 'npm', 'pack', '--loglevel=error', '--pack-destination', folder);
  return at(readdirSync(folder)[0]!);
}

const wanted = source();
writeFileSync(at('package.json'), '{}');
run(folder, 'npm', 'install', '--loglevel=error', wanted);
for (const name of ['LICENSE', 'NOTICES.md', 'dist/licences/words-French.txt'])
  assert.ok(existsSync(at('node_modules/reliquat', name)), `${name} is missing.`);

const reliquat = [at('node_modules/.bin/reliquat'), '--data', at('data')] as const;
const top = await whileRunning([...reliquat, 'serve', '--port', '0'], ADDRESS, refereeAt);
const event = at(
  'data/events',
  readdirSync(at('data/events')).find((name) => name.endsWith('.reliquat'))!,
);
run(folder, ...reliquat, 'print', event, 'ranking', '-o', 'ranking.pdf');
assert.match(await textOfPdf(readFileSync(at('ranking.pdf'))), /Éloïse Sample/);
const ranking = run(folder, ...reliquat, 'export', event, 'ranking', '--format', 'csv');
assert.ok(ranking.includes(String(top)), ranking);
console.log(ranking);
