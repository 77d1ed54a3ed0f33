import { CHILD_SHIFT, ENDS_WORD, type Graph, LAST_EDGE, pathsOf, rootOf, SYMBOL_MASK } from './graph';

export interface Amendment {
  word: readonly number[];
  valid: boolean;
}

/**
 * A copy of the graph with some words added and others struck. Only the nodes on their paths are
 * made anew, so a referee's answer takes milliseconds and the solver need know nothing of it.
 */
export function amendGraph(graph: Graph, amendments: readonly Amendment[]): Graph {
  if (amendments.length === 0) return graph;
  const added: number[] = [];

  function rebuild(node: number, paths: readonly Amendment[], depth: number): number {
    if (paths.length === 0) return node;
    const edges = new Map<number, number>();
    for (let at = node, last = node === 0; !last; at++) {
      const edge = graph[at]!;
      edges.set(edge & SYMBOL_MASK, edge & ~LAST_EDGE);
      last = (edge & LAST_EDGE) !== 0;
    }
    for (const symbol of new Set(paths.map(({ word }) => word[depth]!))) {
      const through = paths.filter(({ word }) => word[depth] === symbol);
      const old = edges.get(symbol) ?? 0;
      const ends =
        through.findLast(({ word }) => word.length === depth + 1)?.valid ?? (old & ENDS_WORD) !== 0;
      const longer = through.filter(({ word }) => word.length > depth + 1);
      const child = rebuild(old >>> CHILD_SHIFT, longer, depth + 1);
      if (ends || child !== 0) edges.set(symbol, (child << CHILD_SHIFT) | (ends ? ENDS_WORD : 0) | symbol);
      else edges.delete(symbol);
    }
    if (edges.size === 0) return 0;
    const start = graph.length + added.length;
    added.push(...[...edges].sort(([a], [b]) => a - b).map(([, edge]) => edge));
    added[added.length - 1]! |= LAST_EDGE;
    return start;
  }

  const paths = amendments.flatMap(({ word, valid }) => pathsOf(word).map((path) => ({ word: path, valid })));
  const root = rebuild(rootOf(graph), paths, 0);
  const amended = new Uint32Array(graph.length + added.length);
  amended.set(graph);
  amended.set(added, graph.length);
  amended[0] = root;
  return amended;
}
