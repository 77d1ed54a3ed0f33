import type { Look } from '#shared/game/ruleset';

export type PremiumName = 'letter2' | 'letter3' | 'word2' | 'word3';

/** By their codes in a ruleset's layout. */
export const PREMIUM_NAMES: Record<string, PremiumName> = {
  d: 'letter2',
  t: 'letter3',
  D: 'word2',
  T: 'word3',
};

const COLOURS: Record<Look, Record<PremiumName | 'plain', [square: string, mark: string]>> = {
  standard: {
    plain: ['#2f6a59', '#dcebe2'],
    letter2: ['#93c4dc', '#143c52'],
    letter3: ['#2b64ad', '#fff'],
    word2: ['#e5a09a', '#5d1a14'],
    word3: ['#c23d20', '#fff'],
  },
  // Green is a premium here, so the plain squares are grey.
  erudit: {
    plain: ['#4b5559', '#dcebe2'],
    letter2: ['#6fc276', '#0f3514'],
    letter3: ['#f7e03c', '#443a00'],
    word2: ['#2b64ad', '#fff'],
    word3: ['#c23d20', '#fff'],
  },
};

export function squareColours(look: Look, code: string): { square: string; mark: string } {
  const [square, mark] = COLOURS[look][PREMIUM_NAMES[code] ?? 'plain'];
  return { square, mark };
}

/** An SVG path, ten units square. */
export const STAR = 'M5 1.6 6 4.1 8.6 4.2 6.6 5.9 7.2 8.4 5 7 2.8 8.4 3.4 5.9 1.4 4.2 4 4.1Z';
