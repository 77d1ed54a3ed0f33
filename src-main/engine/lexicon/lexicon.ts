import type { LexiconInfo, WordRuling } from '#shared/event/records';
import type { Alphabet } from '#shared/game/alphabet';
import { amendGraph } from './amend';
import { compileGraph } from './compile';
import { contains, type Graph } from './graph';

/** `unknown` is a word that a practice list lacks: a question for the referee. */
export type WordStatus = 'valid' | 'invalid' | 'unknown';

export const NO_LIST: LexiconInfo = { kind: 'none', name: '', fingerprint: '', words: 0 };

function symbolsOf(alphabet: Alphabet, word: string): number[] {
  return alphabet.split(word).map((letter) => alphabet.indexOf(letter) + 1);
}

/** `words` are in capitals, and spelled with the alphabet's tiles. */
export function compileWords(alphabet: Alphabet, words: readonly string[]): Graph {
  return compileGraph(words.map((word) => symbolsOf(alphabet, word)));
}

/** A word list, with people's rulings on top of it. */
export class Lexicon {
  /** Null with no list: any letters are a word, and nothing can be solved. */
  readonly graph: Graph | null;
  private readonly rulings: Map<string, boolean>;

  constructor(
    readonly info: LexiconInfo,
    private readonly alphabet: Alphabet,
    private readonly list: Graph | null,
    rulings: readonly WordRuling[] = [],
  ) {
    const heeded = rulings.filter(({ source }) => source !== 'club' || info.kind === 'practice');
    this.rulings = new Map(heeded.map(({ word, valid }) => [word, valid]));
    const amendments = heeded.map(({ word, valid }) => ({ word: symbolsOf(alphabet, word), valid }));
    this.graph = list && amendGraph(list, amendments);
  }

  /** The same list under other rulings. */
  withRulings(rulings: readonly WordRuling[]): Lexicon {
    return new Lexicon(this.info, this.alphabet, this.list, rulings);
  }

  status(word: string): WordStatus {
    const ruled = this.rulings.get(word);
    if (ruled !== undefined) return ruled ? 'valid' : 'invalid';
    if (!this.list || contains(this.list, symbolsOf(this.alphabet, word))) return 'valid';
    return this.info.kind === 'practice' ? 'unknown' : 'invalid';
  }

  /** Those of the words that are not known to be valid. */
  lacks(words: readonly string[]): string[] {
    return words.filter((word) => this.status(word) !== 'valid');
  }
}
