import type { Board } from '#shared/game/board';
import type { Ruleset } from '#shared/game/ruleset';
import type { Graph } from '../lexicon/graph';
import { type Lines, linesOf, NO_CROSS_WORD } from './lines';

export interface Openness {
  /** Places with room for a full rack, through at most two board letters and no dead square. */
  lanes: number;
  /** Free word ×3 squares that one of those places covers. */
  triples: number;
}

const MOST_BOARD_LETTERS = 2;

function isDead({ crossValues, allowed, stride }: Lines, square: number): boolean {
  return (
    crossValues[square] !== NO_CROSS_WORD &&
    !allowed.subarray(square * stride, (square + 1) * stride).includes(1)
  );
}

/** The empty squares that `tiles` tiles would cover in a word that starts here; null if there is no such lane. */
function laneFrom(lines: Lines, start: number, tiles: number): number[] | null {
  const offset = start % lines.length;
  if (offset > 0 && lines.symbols[start - 1]) return null;
  const covered: number[] = [];
  let square = start;
  for (
    ;
    square < start - offset + lines.length && (covered.length < tiles || lines.symbols[square]);
    square++
  ) {
    if (lines.symbols[square]) continue;
    if (isDead(lines, square)) return null;
    covered.push(square);
  }
  const fits = covered.length === tiles && square - start - tiles <= MOST_BOARD_LETTERS;
  return fits && covered.some((each) => lines.anchors[each]) ? covered : null;
}

/** How much room a board leaves for the moves to come. */
export function opennessOf(rules: Ruleset, board: Board, graph: Graph): Openness {
  let lanes = 0;
  const triples = new Set<number>();
  for (const lines of linesOf(rules, board, graph)) {
    for (let start = 0; start < lines.symbols.length; start++) {
      const lane = laneFrom(lines, start, Math.min(7, rules.maxLaid));
      if (!lane) continue;
      lanes++;
      for (const square of lane.filter((each) => lines.wordFactors[each] === 3)) {
        const transposed = (square % lines.length) * lines.count + Math.floor(square / lines.length);
        triples.add(lines.direction === 'across' ? square : transposed);
      }
    }
  }
  return { lanes, triples: triples.size };
}
