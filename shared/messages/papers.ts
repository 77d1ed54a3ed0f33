/** The words printed on papers. */
import type { Texts } from './entry';

export const PAPER_TEXTS = {} as const satisfies Texts;
