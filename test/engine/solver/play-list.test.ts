import { expect, test } from 'vitest';
import { MOST_KEPT } from '#main/engine/solver/findings';
import { PlayList } from '#main/engine/solver/play-list';
import { findTops, listPlays, packPlays, solve } from '#main/engine/solver/solve';
import { FRENCH } from '#shared/game/french';
import { boardOf, lexiconOf } from '../../support/game';

const { graph } = lexiconOf(
  'NOTE NOTES NOTER TES SET SE ES ET TE RE OR OS ON SI SA TA AS RAT RATS STAR ART TRIS',
);
const puzzle = { rules: FRENCH, board: boardOf('NOtE H8'), rack: [...'AERST?'] };

test('a list that a worker hands over reads the same, and outlives the next search', () => {
  const plays = [...listPlays(puzzle, graph)];
  const packed = packPlays(puzzle, graph);
  const transfer = [packed.order.buffer, packed.scores.buffer, packed.records.buffer];
  const list = new PlayList(puzzle, structuredClone(packed, { transfer }));
  const { top, tops } = findTops(puzzle, graph);
  listPlays({ ...puzzle, board: boardOf(), rack: [...'NOTES'] }, graph);
  expect([...list]).toEqual(plays);
  expect([list.count, list.length, list.top, list.tops()]).toEqual([plays.length, plays.length, top, tops]);
  expect([list.at(3), list.at(plays.length)]).toEqual([plays[3], undefined]);
});

test('plays are found by score, by reference and by letters', () => {
  const list = listPlays(puzzle, graph);
  const plays = [...list];
  for (let score = 0; score <= list.top + 1; score++) {
    const expected = plays.filter((play) => play.score === score);
    expect([list.hasScore(score), [...list.matching({ score })]]).toEqual([expected.length > 0, expected]);
  }
  for (const part of ['R', 'NO', 'TE', 'TAR', 'RIS', 'Z']) {
    const expected = plays.filter(({ word }) => word.toUpperCase().includes(part));
    expect([...list.matching({ parts: [part] })]).toEqual(expected);
  }
  expect([...list.matching({ reference: 'H8', parts: ['OT', 'R'] })]).toEqual([
    { word: 'NOtER', reference: 'H8', score: 5 },
    { word: 'NOtEr', reference: 'H8', score: 3 },
  ]);
});

test('past a million plays, all are counted and the best are listed', () => {
  const words = Array.from({ length: 4096 }, (_, at) =>
    at.toString(2).padStart(12, '0').replaceAll('0', 'A').replaceAll('1', 'K'),
  );
  const many = { rules: { ...FRENCH, maxLaid: 12 }, board: boardOf(), rack: [...'AAAKKK??????'] };
  const dense = lexiconOf(words).graph;
  const { count, tops } = solve(many, dense);
  const list = listPlays(many, dense);
  expect(count).toBeGreaterThan(2 * MOST_KEPT);
  expect([list.count, list.length, list.at(0).score]).toEqual([count, MOST_KEPT, tops[0].score]);
  expect(list.tops()).toEqual(tops);
});
