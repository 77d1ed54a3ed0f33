import type { LetterSpec, Ruleset } from './ruleset';

const UPPER_HALF = [
  'T..d...T...d..T',
  '.D...t...t...D.',
  '..D...d.d...D..',
  'd..D...d...D..d',
  '....D.....D....',
  '.t...t...t...t.',
  '..d...d.d...d..',
];

const TILES: [letter: string, count: number, value: number, spoken: string][] = [
  ['A', 9, 1, 'Algérie'],
  ['B', 2, 3, 'Belgique'],
  ['C', 2, 3, 'Canada'],
  ['D', 3, 2, 'Danemark'],
  ['E', 15, 1, 'Égypte'],
  ['F', 2, 4, 'France'],
  ['G', 2, 2, 'Grèce'],
  ['H', 2, 4, 'Hongrie'],
  ['I', 8, 1, 'Italie'],
  ['J', 1, 8, 'Jordanie'],
  ['K', 1, 10, 'Kenya'],
  ['L', 5, 1, 'Luxembourg'],
  ['M', 3, 2, 'Maroc'],
  ['N', 6, 1, 'Norvège'],
  ['O', 6, 1, 'Océanie'],
  ['P', 2, 3, 'Portugal'],
  ['Q', 1, 8, 'Québec'],
  ['R', 6, 1, 'Roumanie'],
  ['S', 6, 1, 'Suisse'],
  ['T', 6, 1, 'Tunisie'],
  ['U', 6, 1, 'Uruguay'],
  ['V', 2, 4, 'Venezuela'],
  ['W', 1, 10, 'Wallonie'],
  ['X', 1, 10, 'Xénophon'],
  ['Y', 1, 10, 'Yougoslavie'],
  ['Z', 1, 10, 'Zambie'],
];

function kindOf(letter: string): LetterSpec['kind'] {
  if (letter === 'Y') return 'either';
  return 'AEIOU'.includes(letter) ? 'vowel' : 'consonant';
}

export const FRENCH: Ruleset = {
  id: 'fr',
  layout: [...UPPER_HALF, 'T..d...D...d..T', ...UPPER_HALF.toReversed()],
  start: { row: 7, column: 7 },
  letters: TILES.map(([letter, count, value, spoken]) => ({
    letter,
    count,
    value,
    kind: kindOf(letter),
    spoken,
  })),
  blanks: 2,
  rackSize: 7,
  maxLaid: 7,
  bonuses: { 7: 50 },
  draw: { earlyMoves: 15, early: 2, late: 1 },
  formula: 'normal',
  joker: false,
};
