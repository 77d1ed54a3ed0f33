/** What the built-in rulesets have in common. */
import type { LetterSpec, Ruleset } from '../ruleset';

const UPPER_HALF = [
  'T..d...T...d..T',
  '.D...t...t...D.',
  '..D...d.d...D..',
  'd..D...d...D..d',
  '....D.....D....',
  '.t...t...t...t.',
  '..d...d.d...d..',
];

export const STANDARD: Omit<Ruleset, 'id' | 'letters'> = {
  layout: [...UPPER_HALF, 'T..d...D...d..T', ...UPPER_HALF.toReversed()],
  start: { row: 7, column: 7 },
  blanks: 2,
  rackSize: 7,
  maxLaid: 7,
  bonuses: { 7: 50 },
  draw: { earlyMoves: 15, early: 2, late: 1 },
  practiceList: null,
  look: 'standard',
  formula: 'normal',
  joker: false,
};

/** `tiles` gives each letter with its count × its value, in alphabetical order: `A 9×1, B 2×3`. */
export function tileSet(tiles: string, vowels: string, either = ''): LetterSpec[] {
  return tiles.split(',').map((entry) => {
    const [letter = '', count, value] = entry.trim().split(/[ ×]/);
    const kind = vowels.includes(letter) ? 'vowel' : either.includes(letter) ? 'either' : 'consonant';
    return { letter, count: Number(count), value: Number(value), kind };
  });
}
