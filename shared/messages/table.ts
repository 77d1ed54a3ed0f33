import type { Texts } from './entry';
import { LAYING_TEXTS } from './table-laying';

export const TABLE_TEXTS = { ...LAYING_TEXTS, 'tab.play': ['Jouer', 'Play'] } satisfies Texts;
