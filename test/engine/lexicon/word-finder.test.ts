import { expect, test } from 'vitest';
import { WordFinder } from '#main/engine/lexicon/word-finder';
import { seededRandom } from '#main/platform/randomness';
import { alphabetOf } from '#shared/game/alphabet';
import { BUILT_IN } from '#shared/game/rulesets/built-in';
import { countOf, without } from '#shared/game/tiles';
import { lexiconOf } from '../../support/game';

test.each([
  ['fr', 'AEST'],
  ['ru', 'АБГЮЯ'],
])('patterns and anagrams in %s agree with a reading of the whole list', (id, letters) => {
  const random = seededRandom(id);
  const pick = (signs, length) => Array.from({ length }, () => signs[random(signs.length)]);
  const words = [...new Set(Array.from({ length: 600 }, () => pick(letters, 2 + random(6)).join('')))].sort();
  const finder = new WordFinder(
    alphabetOf(BUILT_IN[id]),
    lexiconOf(words, 'authoritative', BUILT_IN[id]).graph,
    999,
  );
  const listed = (groups) => groups.flatMap((group) => group.words);
  let found = 0;
  for (let round = 0; round < 100; round++) {
    const pattern = pick(`${letters}??**`, 1 + random(6));
    const shape = new RegExp(`^${pattern.join('').replaceAll('?', '.').replaceAll('*', '.*')}$`);
    const fitting = words.filter((word) => shape.test(word));
    expect(listed(finder.matching(pattern))).toEqual(fitting.toSorted((a, b) => a.length - b.length));

    const rack = pick(`${letters}?`, 2 + random(6));
    const made = words.filter((word) => without([...word], rack).length <= countOf(rack, '?'));
    const anagrams = listed(finder.fromTiles(rack));
    expect(anagrams.map((word) => word.toUpperCase())).toEqual(made.toSorted((a, b) => b.length - a.length));
    expect(anagrams.filter((word) => without([...word.replace(/\p{Ll}/gu, '?')], rack).length > 0)).toEqual(
      [],
    );
    found += Math.min(fitting.length, made.length);
  }
  expect(found).toBeGreaterThan(500);
});
