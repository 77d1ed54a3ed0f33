/** Compiles the practice lists that ship with the app. */
import { rmSync } from 'node:fs';
import { compileWords } from '#main/engine/lexicon/lexicon';
import { LexiconShelf } from '#main/store/lexicon-shelf';
import { alphabetOf } from '#shared/game/alphabet';
import { FRENCH } from '#shared/game/french';
import { frenchWords } from './french';

export async function buildLexicons(): Promise<void> {
  const words = await frenchWords();
  const alphabet = alphabetOf(FRENCH);
  const about = { kind: 'practice', name: 'Grammalecte', words: words.length } as const;
  const graph = compileWords(alphabet, words);
  rmSync('dist/lexicons', { recursive: true, force: true });
  new LexiconShelf('dist/lexicons').add(alphabet, about, graph, { source: '', longest: 15 });
}
