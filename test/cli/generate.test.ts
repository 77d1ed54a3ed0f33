import { expect, test } from 'vitest';
import { audit } from '../support/audit';
import { reliquat } from '../support/process';
import { scratch } from '../support/scratch';

const FORMULAS = {
  normal: { size: 7, most: 7 },
  '7-of-8': { size: 8, most: 7 },
  '7-and-8': { size: 8, most: 8 },
  '7-8-9': { size: 9, most: 9 },
};
const RUNS = Object.keys(FORMULAS).flatMap((formula) =>
  [false, true].map((joker) => [formula === 'normal' && !joker ? 1000 : 200, formula, joker]),
);

test.each(RUNS)(
  '%i generated games break no rule and lose no tile: %s, joker %s',
  (games, formula, joker) => {
    const folder = scratch();
    const flags = ['--formula', formula, ...(joker ? ['--joker'] : [])];
    const made = reliquat(
      folder.path,
      'generate',
      '--seed',
      '7',
      '--games',
      String(games),
      '--json',
      ...flags,
    ).lines();
    const audits = made.map((game) => audit(game, { ...FORMULAS[formula], joker }));
    expect(audits).toHaveLength(games);
    expect(audits.flatMap(({ broken }) => broken)).toEqual([]);

    // A game that stops with vowels and consonants left must have no play for them.
    const stuck = audits.flatMap((each) => each.stuck ?? []);
    const positions = folder.write('stuck.jsonl', stuck.map((each) => JSON.stringify(each)).join('\n'));
    const solved = stuck.length > 0 ? reliquat(folder.path, 'solve', positions, ...flags).lines() : [];
    expect(solved.map(({ count }) => count)).toEqual(stuck.map(() => 0));
  },
  900_000,
);

test('the audit catches a lost leave and a rack short of vowels', () => {
  const first = { move: 1, rack: 'NOTEBCD', word: 'NOTE', reference: 'H8', score: 8 };
  const second = { move: 2, rack: 'BC+FGLES', word: 'NOTES', reference: 'H8', score: 6 };
  expect(audit({ moves: [first, second], total: 14, left: '' }).broken.slice(0, 2)).toEqual([
    'move 2, BC+FGLES: vowels and consonants',
    'move 2, BC+FGLES: leave',
  ]);
});

test('a seed gives the same game each time, and it replays at the top, as JSON or as text', () => {
  const folder = scratch();
  const run = (...args) => reliquat(folder.path, 'generate', '--joker', '--seed', ...args).stdout;
  expect(run('1', '--json')).toBe(run('1', '--json'));
  expect(run('1', '--json')).not.toBe(run('2', '--json'));
  for (const text of [run('1', '--json'), run('1')]) {
    const { moves, problems } = reliquat(
      folder.path,
      'replay',
      folder.write('game', text),
      '--json',
      '--joker',
    ).json();
    expect(problems).toEqual([]);
    expect(moves.map(({ top }) => top)).toEqual(
      JSON.parse(run('1', '--json')).moves.map(({ score }) => score),
    );
  }
});
