/** Reading and writing the files that referees exchange. */
import type { Texts } from './entry';

export const FILE_TEXTS = {} as const satisfies Texts;
