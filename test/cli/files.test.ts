import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { reliquat } from '../support/process';
import { dataPath, dataTest } from '../support/reference-data';
import { scratch } from '../support/scratch';

dataTest('each layout of one published game gives its 21 moves and 1,034 points', () => {
  const replayed = (name) =>
    reliquat(scratch().path, 'replay', dataPath(name), '--json', '--no-lexicon').json();
  const plain = replayed('games/hiersac-2018-07-07.tsv');
  expect([plain.moves.length, plain.total, plain.problems]).toEqual([21, 1034, []]);
  for (const name of ['game-excel.csv', 'game-pasted.txt', 'game-staggered-1252.txt'])
    expect(replayed(`imports/${name}`), name).toEqual(plain);
});

test('an event is never overwritten by a paper or an export, nor given another ruleset', () => {
  const folder = scratch();
  const event = folder.at('sample.reliquat');
  const run = (...args) => reliquat(folder.at('data'), ...args).status;
  expect(run('import', event)).toBe(0);
  const before = readFileSync(event);
  expect([
    run('print', event, 'ranking', '-o', event),
    run('export', event, 'ranking', '-o', event),
    run('import', event, '--ruleset', 'en'),
  ]).toEqual([1, 1, 1]);
  expect(readFileSync(event).equals(before)).toBe(true);
});
