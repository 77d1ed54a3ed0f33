/**
 * A board as the search wants it: each row, and each column, as flat arrays, with what the tiles on
 * either side allow and pay at each empty square (the cross-checks of Appel and Jacobson, 1988).
 */
import { alphabetOf } from '#shared/game/alphabet';
import { type Board, type Direction, isEmpty, premiumAt } from '#shared/game/board';
import type { Ruleset } from '#shared/game/ruleset';
import { faceValue } from '#shared/game/scoring';
import {
  CHILD_SHIFT,
  ENDS_WORD,
  follow,
  type Graph,
  LAST_EDGE,
  rootOf,
  SYMBOL_MASK,
  TURN,
} from '../lexicon/graph';

export const NO_CROSS_WORD = -1;

/** Squares are numbered `line * length + offset`. */
export interface Lines {
  direction: Direction;
  count: number;
  length: number;
  /** 0 on an empty square. */
  symbols: Uint8Array;
  values: Int16Array;
  letterFactors: Uint8Array;
  wordFactors: Uint8Array;
  /** The board tiles' points in the cross word that a tile here would make. */
  crossValues: Int16Array;
  /** At `square * stride + symbol`, whether that cross word is valid. */
  allowed: Uint8Array;
  stride: number;
  /** The empty squares of which every play must cover one. */
  anchors: Uint8Array;
}

function layOut(rules: Ruleset, board: Board, direction: Direction): Lines {
  const alphabet = alphabetOf(rules);
  const across = direction === 'across';
  const [count, length] = across ? [board.length, board[0]!.length] : [board[0]!.length, board.length];
  const size = count * length;
  const stride = alphabet.letters.length + 1;
  const lines: Lines = {
    direction,
    count,
    length,
    stride,
    symbols: new Uint8Array(size),
    values: new Int16Array(size),
    letterFactors: new Uint8Array(size),
    wordFactors: new Uint8Array(size),
    crossValues: new Int16Array(size).fill(NO_CROSS_WORD),
    allowed: new Uint8Array(size * stride),
    anchors: new Uint8Array(size),
  };
  for (let row = 0; row < board.length; row++) {
    for (let column = 0; column < board[row]!.length; column++) {
      const square = across ? row * length + column : column * length + row;
      const tile = board[row]![column];
      const premium = premiumAt(rules, { row, column });
      lines.symbols[square] = tile ? alphabet.indexOf(tile.letter) + 1 : 0;
      lines.values[square] = tile ? faceValue(rules, tile) : 0;
      lines.letterFactors[square] = premium.letter;
      lines.wordFactors[square] = premium.word;
    }
  }
  return lines;
}

function checkCrossWord(lines: Lines, graph: Graph, square: number): void {
  const { symbols, values, length } = lines;
  let points = 0;
  let node = rootOf(graph);
  const before = symbols[square - length] ? 1 : 0;
  let last = square;
  for (let at = square - length; symbols[at]; at -= length) points += values[at]!;
  for (; symbols[last + length]; last += length) points += values[last + length]!;
  lines.crossValues[square] = points;

  // Read the tiles on one side first, so that only the letters which can follow them are tried.
  const step = before ? -length : length;
  for (let at = before ? square - length : last; at !== square && symbols[at]; at -= length) {
    node = follow(graph, node, symbols[at]!) >>> CHILD_SHIFT;
  }
  if (before) node = follow(graph, node, TURN) >>> CHILD_SHIFT;
  for (let done = node === 0; !done; node++) {
    let edge = graph[node]!;
    const symbol = edge & SYMBOL_MASK;
    done = (edge & LAST_EDGE) !== 0;
    if (symbol === TURN) continue;
    for (let at = square - step; symbols[at]; at -= step)
      edge = follow(graph, edge >>> CHILD_SHIFT, symbols[at]!);
    if (edge & ENDS_WORD) lines.allowed[square * lines.stride + symbol] = 1;
  }
}

/** On an empty board there are rows only: the first word is laid across (§3.4). */
export function linesOf(rules: Ruleset, board: Board, graph: Graph): Lines[] {
  const rows = layOut(rules, board, 'across');
  if (isEmpty(board)) {
    rows.anchors[rules.start.row * rows.length + rules.start.column] = 1;
    return [rows];
  }
  return [rows, layOut(rules, board, 'down')].map((lines) => {
    const { symbols, length } = lines;
    for (let square = 0; square < symbols.length; square++) {
      if (symbols[square]) continue;
      const offset = square % length;
      const crossed = symbols[square - length] || symbols[square + length];
      const inLine = (offset > 0 && symbols[square - 1]) || (offset < length - 1 && symbols[square + 1]);
      if (crossed) checkCrossWord(lines, graph, square);
      if (crossed || inLine) lines.anchors[square] = 1;
    }
    return lines;
  });
}
