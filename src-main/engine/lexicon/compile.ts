/**
 * Builds the graph of `graph.ts`. All paths are written into one buffer and sorted by a radix sort
 * whose recursion is the tree itself: each range of paths with a common start becomes a node, once
 * its children are made. A hash table shares equal nodes, so the tree is never held whole.
 */
import { refuse } from '#shared/notice';
import { CHILD_SHIFT, ENDS_WORD, type Graph, LAST_EDGE, MAX_EDGES, SYMBOL_MASK, TURN } from './graph';

const END = SYMBOL_MASK;
const SMALL_RANGE = 24;

class NodeTable {
  private readonly edges = new Uint32Array(MAX_EDGES);
  private readonly slots: Uint32Array;
  private size = 1;

  constructor(paths: number) {
    // There are never more nodes than edges, nor than symbols in all the paths.
    this.slots = new Uint32Array(Math.min(2 * MAX_EDGES, 2 ** Math.ceil(Math.log2(2 * paths + 2))));
  }

  intern(node: Uint32Array, length: number): number {
    if (length === 0) return 0;
    node[length - 1]! |= LAST_EDGE;
    let hash = 0;
    for (let at = 0; at < length; at++) hash = Math.imul(hash ^ (hash >>> 15) ^ node[at]!, 0x9e3779b1);
    const mask = this.slots.length - 1;
    for (let slot = (hash ^ (hash >>> 13)) & mask; ; slot = (slot + 1) & mask) {
      const start = this.slots[slot]!;
      if (start === 0) return (this.slots[slot] = this.append(node, length));
      let same = 0;
      while (same < length && this.edges[start + same] === node[same]) same++;
      if (same === length) return start;
    }
  }

  private append(node: Uint32Array, length: number): number {
    if (this.size + length > MAX_EDGES) refuse('word-list-too-dense');
    const start = this.size;
    for (let at = 0; at < length; at++) this.edges[this.size++] = node[at]!;
    return start;
  }

  finish(root: number): Graph {
    this.edges[0] = root;
    return this.edges.slice(0, this.size);
  }
}

function writePaths(words: readonly (readonly number[])[]): { text: Uint8Array; starts: Uint32Array } {
  const text = new Uint8Array(words.reduce((sum, { length }) => sum + length * (length + 2), 0));
  const starts = new Uint32Array(words.reduce((sum, { length }) => sum + length, 0));
  let end = 0;
  let paths = 0;
  for (const word of words) {
    for (let from = 0; from < word.length; from++) {
      starts[paths++] = end;
      for (let at = from; at >= 0; at--) text[end++] = word[at]!;
      if (from + 1 < word.length) text[end++] = TURN;
      for (let at = from + 1; at < word.length; at++) text[end++] = word[at]!;
      text[end++] = END;
    }
  }
  return { text, starts };
}

/** `words` are lists of symbols, in any order. */
export function compileGraph(words: readonly (readonly number[])[]): Graph {
  const { text, starts } = writePaths(words);
  const table = new NodeTable(text.length);
  const spare = new Uint32Array(starts.length);
  const counts = new Uint32Array(END + 2);
  const nodes: Uint32Array[] = [];

  function sortRange(from: number, to: number, depth: number): void {
    if (to - from <= SMALL_RANGE) {
      for (let next = from + 1; next < to; next++) {
        const start = starts[next]!;
        const symbol = text[start + depth]!;
        let at = next;
        for (; at > from && text[starts[at - 1]! + depth]! > symbol; at--) starts[at] = starts[at - 1]!;
        starts[at] = start;
      }
      return;
    }
    counts.fill(0);
    for (let at = from; at < to; at++) counts[text[starts[at]! + depth]! + 1]!++;
    for (let symbol = 1; symbol <= END; symbol++) counts[symbol]! += counts[symbol - 1]!;
    for (let at = from; at < to; at++) spare[from + counts[text[starts[at]! + depth]!]!++] = starts[at]!;
    starts.set(spare.subarray(from, to), from);
  }

  /** The edge, less its symbol, that leads to the paths of a range past their first `depth` symbols. */
  function build(from: number, to: number, depth: number): number {
    sortRange(from, to, depth);
    const node = (nodes[depth] ??= new Uint32Array(END));
    let length = 0;
    while (from < to) {
      const symbol = text[starts[from]! + depth]!;
      if (symbol === END) break;
      let next = from + 1;
      while (next < to && text[starts[next]! + depth] === symbol) next++;
      node[length++] = build(from, next, depth + 1) | symbol;
      from = next;
    }
    return (table.intern(node, length) << CHILD_SHIFT) | (from < to ? ENDS_WORD : 0);
  }

  return table.finish(build(0, starts.length, 0) >>> CHILD_SHIFT);
}
