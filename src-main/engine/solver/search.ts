/**
 * Finds every play of a rack, once each, by Gordon's GADDAG algorithm (1994).
 *
 * From each anchor the word grows leftwards, then turns and grows rightwards, following the graph,
 * so that only the starts of real words are ever tried. Going left it stops short of any other
 * anchor: a play belongs to the leftmost anchor that it covers. The score is carried along, and
 * nothing is allocated until a caller asks for the play in hand.
 */
import { alphabetOf } from '#shared/game/alphabet';
import type { Board } from '#shared/game/board';
import { formatReference } from '#shared/game/notation';
import { BLANK, type Ruleset } from '#shared/game/ruleset';
import { bonusFor, type Play } from '#shared/game/scoring';
import type { Tiles } from '#shared/game/tiles';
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
import { type Lines, linesOf, NO_CROSS_WORD } from './lines';

/** Called for each play. `play` is valid during the call only. Return true to stop the search. */
export type Visitor = (score: number, play: () => Play) => boolean | void;

/** Where the rack's blanks are counted, since no letter has this symbol. */
const BLANKS = TURN;
const AS_BLANK = 0x80;

class Search {
  private readonly letters: readonly string[];
  private readonly held: Int32Array;
  private readonly values: Int32Array;
  private readonly bonuses: Int32Array;
  private readonly most: number;
  /** The symbols laid, by square. */
  private readonly laid: Uint8Array;
  private lines!: Lines;
  private lineStart = 0;
  private lineEnd = 0;
  private anchor = 0;
  /** The square that the word grows from: the anchor, or the last of the tiles that follow it. */
  private pivot = 0;
  private first = 0;
  private last = 0;
  private used = 0;
  private score = 0;
  private stopped = false;

  constructor(
    private readonly rules: Ruleset,
    private readonly board: Board,
    rack: Tiles,
    private readonly graph: Graph,
    private readonly visit: Visitor,
  ) {
    const alphabet = alphabetOf(rules);
    this.letters = alphabet.letters;
    this.values = Int32Array.from([BLANK, ...alphabet.letters], (tile) => alphabet.value(tile));
    this.held = new Int32Array(this.values.length);
    for (const tile of rack) this.held[tile === BLANK ? BLANKS : alphabet.indexOf(tile) + 1]!++;
    this.most = Math.min(rack.length, rules.maxLaid);
    this.bonuses = Int32Array.from({ length: this.most + 1 }, (_, count) => bonusFor(rules, count));
    this.laid = new Uint8Array(board.length * board[0]!.length);
  }

  run(): void {
    for (const lines of linesOf(this.rules, this.board, this.graph)) {
      this.lines = lines;
      for (let square = 0; square < lines.anchors.length && !this.stopped; square++) {
        if (!lines.anchors[square]) continue;
        this.lineStart = square - (square % lines.length);
        this.lineEnd = this.lineStart + lines.length - 1;
        this.anchor = this.pivot = square;
        while (this.pivot < this.lineEnd && lines.symbols[this.pivot + 1]) this.pivot++;
        this.cover(this.pivot, rootOf(this.graph), 0, 1, 0);
      }
    }
  }

  /** Tries on a square each symbol that the node allows: the tile that is there, or one of the rack's. */
  private cover(square: number, node: number, points: number, factor: number, crossPoints: number): void {
    const { lines, graph, held } = this;
    const existing = lines.symbols[square]!;
    if (existing) {
      const edge = follow(graph, node, existing);
      if (edge) this.goOn(square, edge, points + lines.values[square]!, factor, crossPoints);
      return;
    }
    if (node === 0 || this.used === this.most) return;
    const crossValue = lines.crossValues[square]!;
    const crossed = crossValue !== NO_CROSS_WORD;
    const wordFactor = lines.wordFactors[square]!;
    this.used++;
    for (let done = false; !done && !this.stopped; node++) {
      const edge = graph[node]!;
      const symbol = edge & SYMBOL_MASK;
      done = (edge & LAST_EDGE) !== 0;
      if (symbol === TURN || (held[symbol] === 0 && held[BLANKS] === 0)) continue;
      if (crossed && !lines.allowed[square * lines.stride + symbol]) continue;
      for (let tile = symbol, tries = 2; tries > 0; tile = BLANKS, tries--) {
        if (held[tile] === 0) continue;
        const value = this.values[tile]! * lines.letterFactors[square]!;
        const cross = crossed ? (crossValue + value) * wordFactor : 0;
        this.laid[square] = tile === BLANKS ? symbol | AS_BLANK : symbol;
        held[tile]!--;
        this.goOn(square, edge, points + value, factor * wordFactor, crossPoints + cross);
        held[tile]!++;
      }
    }
    this.used--;
  }

  /** With a square covered: reports the word if it is whole, then grows it. */
  private goOn(square: number, edge: number, points: number, factor: number, crossPoints: number): void {
    const { symbols, anchors } = this.lines;
    const child = edge >>> CHILD_SHIFT;
    if (square > this.pivot) {
      const more = square < this.lineEnd;
      if (edge & ENDS_WORD && !(more && symbols[square + 1]))
        this.found(square, points * factor + crossPoints);
      if (more && child) this.cover(square + 1, child, points, factor, crossPoints);
      return;
    }
    const more = square > this.lineStart;
    if (square <= this.anchor && !(more && symbols[square - 1])) {
      this.first = square;
      if (edge & ENDS_WORD) this.found(this.pivot, points * factor + crossPoints);
      // TURN is the lowest symbol, so a node that has it has it first.
      const turn = child ? this.graph[child]! : SYMBOL_MASK;
      if ((turn & SYMBOL_MASK) === TURN && this.pivot < this.lineEnd) {
        this.cover(this.pivot + 1, turn >>> CHILD_SHIFT, points, factor, crossPoints);
      }
    }
    if (more && child && (square > this.anchor || !anchors[square - 1])) {
      this.cover(square - 1, child, points, factor, crossPoints);
    }
  }

  private found(last: number, points: number): void {
    const { direction, crossValues } = this.lines;
    // One tile that makes a word each way was already found across.
    if (this.used === 1 && direction === 'down' && crossValues[this.anchor] !== NO_CROSS_WORD) return;
    this.last = last;
    this.score = points + this.bonuses[this.used]!;
    if (!this.stopped && this.visit(this.score, this.play)) this.stopped = true;
  }

  private readonly play = (): Play => {
    const { direction, length, symbols } = this.lines;
    const line = this.lineStart / length;
    const squareAt = (offset: number): { row: number; column: number } =>
      direction === 'across' ? { row: line, column: offset } : { row: offset, column: line };
    let word = '';
    for (let square = this.first; square <= this.last; square++) {
      const { row, column } = squareAt(square - this.lineStart);
      const letter = this.letters[((symbols[square] || this.laid[square]!) & SYMBOL_MASK) - 1]!;
      const blank = this.board[row]![column]?.blank ?? this.laid[square]! & AS_BLANK;
      word += blank ? letter.toLowerCase() : letter;
    }
    const reference = formatReference({ ...squareAt(this.first - this.lineStart), direction });
    return { word, reference, score: this.score };
  };
}

export function searchPlays(rules: Ruleset, board: Board, rack: Tiles, graph: Graph, visit: Visitor): void {
  new Search(rules, board, rack, graph, visit).run();
}
