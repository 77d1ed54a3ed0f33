import { MAX_SYMBOL } from './graph';

/** How far back from the end, in edges, a gap is still looked for. */
const WINDOW = 48;
const HOLDS_EDGE = 1;
const IS_BASE = 2;

/** Finds each node of a graph a base of its own, at which its edges fall into the others' gaps. */
export class Packer {
  private slots = new Uint8Array(1024);
  private firstGap = 0;
  private used = 0;

  /** Nodes are put from the place `start` onwards. */
  constructor(private readonly start: number) {}

  /** The length of an array that holds the nodes, and in which any symbol can be tried at any base. */
  get end(): number {
    return this.start + 2 * (this.used + MAX_SYMBOL);
  }

  /** The base for a node with the first `count` of these symbols, which are in rising order. */
  place(symbols: ArrayLike<number>, count: number): number {
    if (this.used + 2 * MAX_SYMBOL + 2 > this.slots.length) {
      const larger = new Uint8Array(2 * this.slots.length);
      larger.set(this.slots);
      this.slots = larger;
    }
    const { slots } = this;
    this.firstGap = Math.max(this.firstGap, this.used - WINDOW);
    while (slots[this.firstGap]! & HOLDS_EDGE) this.firstGap++;
    for (let base = Math.max(0, this.firstGap - symbols[0]!); ; base++) {
      if (slots[base]! & IS_BASE) continue;
      let fit = 0;
      while (fit < count && !(slots[base + symbols[fit]!]! & HOLDS_EDGE)) fit++;
      if (fit < count) continue;
      slots[base]! |= IS_BASE;
      for (let at = 0; at < count; at++) slots[base + symbols[at]!]! |= HOLDS_EDGE;
      this.used = Math.max(this.used, base + symbols[count - 1]! + 1);
      return this.start + 2 * base;
    }
  }
}
