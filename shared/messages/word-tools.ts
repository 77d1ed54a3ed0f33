import type { Texts } from './entry';

export const WORD_TOOL_TEXTS = { 'tab.words': ['Mots', 'Words'] } satisfies Texts;
