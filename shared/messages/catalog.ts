import { FILE_TEXTS } from './files';
import { PAPER_TEXTS } from './papers';
import { PLAY_TEXTS } from './plays';
import { TERM_TEXTS } from './terms';
import { VERDICT_TEXTS } from './verdicts';

export const CATALOG = {
  ...TERM_TEXTS,
  ...PLAY_TEXTS,
  ...VERDICT_TEXTS,
  ...FILE_TEXTS,
  ...PAPER_TEXTS,
};

export type MessageKey = keyof typeof CATALOG;
