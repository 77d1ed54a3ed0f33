/**
 * A word list as a GADDAG (Gordon, 1994) in one flat array.
 *
 * Each word is stored once for each of its letters: from that letter back to the first, then TURN,
 * then the rest. CAT gives C·AT, AC·T and TAC. A search can thus start anywhere in a word.
 *
 * A node is a run of edges, in rising order of symbol. An edge is 32 bits: its symbol (TURN, or a
 * letter's index plus one), whether a word ends on it, whether it is its node's last, and the node
 * that it leads to (0 for none). Entry 0 holds the root.
 */
export type Graph = Uint32Array;

export const TURN = 0;
export const SYMBOL_MASK = 0x7f;
export const ENDS_WORD = 0x80;
export const LAST_EDGE = 0x100;
export const CHILD_SHIFT = 9;
export const MAX_EDGES = 2 ** (32 - CHILD_SHIFT);

export function rootOf(graph: Graph): number {
  return graph[0]!;
}

/** A node's edge for a symbol, or 0. */
export function follow(graph: Graph, node: number, symbol: number): number {
  if (node === 0) return 0;
  for (; ; node++) {
    const edge = graph[node]!;
    if ((edge & SYMBOL_MASK) === symbol) return edge;
    if (edge & LAST_EDGE) return 0;
  }
}

export function contains(graph: Graph, word: readonly number[]): boolean {
  let edge = rootOf(graph) << CHILD_SHIFT;
  for (let at = word.length - 1; at >= 0; at--) edge = follow(graph, edge >>> CHILD_SHIFT, word[at]!);
  return (edge & ENDS_WORD) !== 0;
}

/** The paths that stand for a word. */
export function pathsOf(word: readonly number[]): number[][] {
  return word.map((_, at) => {
    const rest = word.slice(at + 1);
    return [...word.slice(0, at + 1).reverse(), ...(rest.length > 0 ? [TURN, ...rest] : [])];
  });
}
