import type { Board } from '#shared/game/board';
import type { Ruleset } from '#shared/game/ruleset';
import { ANY_LETTER, type Graph } from '../lexicon/graph';
import { allowed, DOWN, isAnchor, loadLines, SQUARES, symbols, transposed, wordFactors } from './lines';

export interface Openness {
  /** Places with room for a full rack, through at most two board letters and no dead square. */
  lanes: number;
  /** Free word ×3 squares that one of those places covers. */
  triples: number;
}

const MOST_BOARD_LETTERS = 2;

/** The empty squares that `tiles` tiles would cover in a word that starts here; null if there is no such lane. */
function laneFrom(start: number, tiles: number): number[] | null {
  if (!allowed[start] || symbols[start - 1]) return null;
  const covered: number[] = [];
  let square = start;
  for (; covered.length < tiles || symbols[square]; square++) {
    if (symbols[square]) continue;
    if (!allowed[square]) return null;
    covered.push(square);
  }
  return square - start - tiles <= MOST_BOARD_LETTERS && covered.some(isAnchor) ? covered : null;
}

/** How much room a board leaves for the moves to come. */
export function opennessOf(rules: Ruleset, board: Board, graph: Graph): Openness {
  loadLines(rules, board, graph, ANY_LETTER);
  let lanes = 0;
  const triples = new Set<number>();
  for (let start = 0; start < SQUARES; start++) {
    const lane = laneFrom(start, Math.min(7, rules.maxLaid));
    if (!lane) continue;
    lanes++;
    for (const square of lane.filter((each) => wordFactors[each] === 3))
      triples.add(square < DOWN ? square : transposed(square));
  }
  return { lanes, triples: triples.size };
}
