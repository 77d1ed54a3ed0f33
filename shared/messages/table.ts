import type { Texts } from './entry';

export const TABLE_TEXTS = { 'tab.play': ['Jouer', 'Play'] } satisfies Texts;
