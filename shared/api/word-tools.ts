import { z } from 'zod';
import type { LexiconInfo } from '../event/records';
import { line } from './actions';

export const WORD_TOOL_QUERIES = {
  /** In the default list of `ruleset`; with none, in the open event's list under its rulings. */
  lookUpWords: z.object({ text: line, ruleset: line.optional() }),
};

export interface CheckedWord {
  word: string;
  /** `unknown` is a word that a practice list lacks. */
  status: 'valid' | 'invalid' | 'unknown';
  /** Whether a person's ruling says so, rather than the list. */
  ruled: boolean;
}

/** Words of one length. `words` may be only the first of the `count`. A small letter is one that was not typed. */
export interface WordGroup {
  length: number;
  count: number;
  words: string[];
}

export type FindingKind = 'before' | 'after' | 'anagrams' | 'oneMore' | 'shorter' | 'pattern';

export interface WordLookUp {
  list: LexiconInfo;
  checked: CheckedWord[];
  /** The searches that make sense for what was typed. */
  found: Partial<Record<FindingKind, WordGroup[]>>;
}

export interface WordToolReplies {
  lookUpWords: WordLookUp;
}
