/** The solver's plays, under the house rules for blanks. */
import { step, tileAt } from '#shared/game/board';
import { formatSquare, parseReference, parseWord } from '#shared/game/notation';
import { checkPlay } from '#shared/game/play';
import { BLANK } from '#shared/game/ruleset';
import type { Play } from '#shared/game/scoring';
import { unwrap } from '#shared/notice';
import type { Terms } from '#shared/table/game';
import { afterSwaps, type Hand, scoringRules, swappable, turnOf } from '#shared/table/turn';
import type { Graph } from '../lexicon/graph';
import { allPlays } from '../solver/solve';

export interface Choice extends Play {
  swaps: string[];
  /** How many blanks it lays. */
  blanks: number;
}

/** Each further blank on a rack multiplies its plays tenfold or so. */
const MOST_SWAPS = 2;

function blanksLaid({ rules }: Terms, { board, rack }: Hand, { word, reference }: Play): number {
  if (!rack.includes(BLANK) || word === word.toUpperCase()) return 0;
  const from = unwrap(parseReference(reference));
  const tiles = unwrap(parseWord(rules, word, true));
  return tiles.filter(({ blank }, at) => blank && !tileAt(board, step(from, from.direction, at))).length;
}

function choicesAfter(terms: Terms, before: Hand, swaps: string[], graph: Graph): Choice[] {
  const hand = unwrap(afterSwaps(terms, before, swaps));
  const owed = terms.house.blankSwap === 'play' ? swaps.length : 0;
  const choices = allPlays({ rules: terms.rules, ...hand }, graph)
    .map((play) => ({ ...play, swaps, blanks: blanksLaid(terms, hand, play) }))
    .filter(({ blanks }) => blanks >= owed);
  if (!terms.house.blanksScore) return choices;
  // The solver counts a blank for nothing. Where it scores, a word is worth the same wherever its blanks fall.
  const rules = scoringRules(terms);
  const scores = new Map<string, number>();
  return choices.map((choice) => {
    const key = `${choice.word.toUpperCase()} ${choice.reference}`;
    if (!scores.has(key))
      scores.set(key, unwrap(checkPlay(rules, hand.board, hand.rack, turnOf([choice]).words[0]!)).score);
    return { ...choice, score: scores.get(key)! };
  });
}

/** Every one-word turn, the best first; of equals, those that spare blanks. */
export function choicesOf(terms: Terms, hand: Hand, graph: Graph): Choice[] {
  const ways = swappable(terms, hand).reduce<string[][]>(
    (found, tile) => [...found, ...found.map((swaps) => [...swaps, formatSquare(tile)])],
    [[]],
  );
  return ways
    .filter((swaps) => swaps.length <= MOST_SWAPS && afterSwaps(terms, hand, swaps).ok)
    .flatMap((swaps) => choicesAfter(terms, hand, swaps, graph))
    .sort((a, b) => b.score - a.score || a.blanks - a.swaps.length - (b.blanks - b.swaps.length));
}
