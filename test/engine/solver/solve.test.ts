import { expect, test } from 'vitest';
import { seededRandom } from '#main/platform/randomness';
import { allPlays, hasPlay, solve } from '#main/engine/solver/solve';
import { emptyBoard, withTiles } from '#shared/game/board';
import { FRENCH } from '#shared/game/french';
import { parseBoard } from '#shared/game/notation';
import { checkPlay } from '#shared/game/play';
import { withFormula } from '#shared/game/ruleset';
import { unwrap } from '#shared/notice';
import { bruteForcePlays } from '../../support/brute-force';
import { boardOf, lexiconOf } from '../../support/game';
import { dataLines, dataTest, referenceLexicon } from '../../support/reference-data';

const tilesKey = ({ rules, board, rack }, play) =>
  JSON.stringify(unwrap(checkPlay(rules, board, rack, play)).tiles);

for (const [file, formula] of [
  ['positions.jsonl', 'normal'],
  ['positions-7-of-8.jsonl', '7-of-8'],
  ['positions-7-and-8.jsonl', '7-and-8'],
]) {
  dataTest(`every position of ${file} gives its top, tied tops, count and sum`, () => {
    const rules = withFormula(FRENCH, formula, false);
    for (const { id, board, rack, top, tops, count, sum } of dataLines(file)) {
      const puzzle = { rules, board: unwrap(parseBoard(rules, board)), rack: [...rack] };
      const solved = solve(puzzle, referenceLexicon().graph);
      const keys = (plays) => plays.map((play) => tilesKey(puzzle, play)).sort();
      expect({ id, ...solved, tops: keys(solved.tops) }).toEqual({ id, top, count, sum, tops: keys(tops) });
    }
  });
}

test.each([1, 2, 3, 4, 5, 6])('agrees with brute force through random game %i', (seed) => {
  const random = seededRandom(seed);
  const pick = (letters, length) => Array.from({ length }, () => letters[random(letters.length)]);
  const rules = withFormula({ ...FRENCH, blanks: 15 }, ['normal', '7-of-8', '7-8-9'][seed % 3], false);
  const words = Array.from({ length: 120 }, () => pick('AEKST', 2 + random(1 + random(9))).join(''));
  const { graph } = lexiconOf(words);
  let board = emptyBoard(rules);
  let compared = 0;
  for (let move = 0; move < 14; move++) {
    const puzzle = { rules, board, rack: pick('AAEEKSST?', rules.rackSize) };
    const plays = allPlays(puzzle, graph);
    const expected = [...bruteForcePlays(puzzle, words)].map(([key, { score }]) => `${key} ${score}`);
    expect(plays.map((play) => `${tilesKey(puzzle, play)} ${play.score}`).sort()).toEqual(expected.sort());
    compared += plays.length;
    const next = plays[random(Math.min(plays.length, 10) || 1)];
    if (next) board = withTiles(board, JSON.parse(tilesKey(puzzle, next)));
  }
  expect(compared).toBeGreaterThan(500);
});

test('a blank is tried on each letter that it can stand for', () => {
  const puzzle = { rules: FRENCH, board: boardOf(), rack: [...'AELPSU?'] };
  const plays = allPlays(puzzle, lexiconOf('PAPES').graph);
  expect(plays[0]).toEqual({ word: 'PApES', reference: 'H4', score: 18 });
  expect(plays).toContainEqual({ word: 'pAPES', reference: 'H4', score: 12 });
});

test('with no play the top is 0', () => {
  const puzzle = { rules: FRENCH, board: boardOf('NOTE H8'), rack: [...'WWKKZZQ'] };
  const { graph } = lexiconOf('NOTE NOTES');
  expect(solve(puzzle, graph)).toEqual({ top: 0, tops: [], count: 0, sum: 0 });
  expect(hasPlay(puzzle, graph)).toBe(false);
  expect(hasPlay({ ...puzzle, rack: ['S'] }, graph)).toBe(true);
});
