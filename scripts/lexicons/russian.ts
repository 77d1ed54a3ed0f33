/** The Russian practice lists, from Alexander Lebedev's spelling dictionary (`dictionary-ru`, BSD-3-Clause). */
import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import dictionary from 'dictionary-ru';
import { BUILT_IN } from '#shared/game/rulesets/built-in';
import { expand, linesOf, playable } from './hunspell';

/** The part of `az` that is used here: it has no types of its own. A tag maps each of its grammemes to true. */
interface Morph {
  (word: string, config: object): { tag: Record<string, unknown> }[];
  init: (done: (error: unknown) => void) => void;
}

/**
 * OpenCorpora's marks for names of people, places, bodies and brands, for abbreviations and
 * misspellings, and for the vocative, which it files under the nominative.
 */
const BARRED = ['Name', 'Surn', 'Patr', 'Geox', 'Orgn', 'Trad', 'Abbr', 'Init', 'Erro', 'Dist', 'voct'];

/** The dictionary lists abbreviations (км, тчк) among its words, and no word is without a vowel. */
function spoken(words: Iterable<string>): string[] {
  const vowels = BUILT_IN.ru.letters.filter(({ kind }) => kind === 'vowel').map(({ letter }) => letter);
  const hasVowel = new RegExp(`[${vowels.join('')}]`);
  return [...words].filter((word) => hasVowel.test(word));
}

export async function russianWords(): Promise<string[]> {
  return spoken(playable(BUILT_IN.ru, await expand(linesOf(dictionary.aff), linesOf(dictionary.dic))));
}

/**
 * For Erudit: the entries that OpenCorpora (CC BY-SA, through `az`) knows as common nouns in the
 * nominative singular, or in the plural where they have no singular.
 */
export async function russianNouns(): Promise<string[]> {
  const { Morph } = createRequire(import.meta.url)('az') as { Morph: Morph };
  await promisify(Morph.init)();
  const stems = linesOf(dictionary.dic).map((line) => line.split('/')[0]!);
  const config = { parsers: ['Dictionary'], stutter: 0, normalizeScore: false };
  return spoken(playable(BUILT_IN.erudit, stems)).filter((word) =>
    Morph(word.toLowerCase(), config).some(
      ({ tag }) => tag.NOUN && tag.nomn && (tag.sing || tag.Pltm) && !BARRED.some((mark) => tag[mark]),
    ),
  );
}
