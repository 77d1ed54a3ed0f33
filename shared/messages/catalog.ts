import { ACTION_TEXTS } from './actions';
import { REFUSAL_TEXTS } from './refusals';
import { GAME_SCREEN_TEXTS } from './game-screen';
import { MANUAL_TEXTS } from './manual';
import { ROOM_TEXTS } from './room';
import { SAFETY_TEXTS } from './safety';
import { SCREEN_TEXTS } from './screens';
import { FILE_TEXTS } from './files';
import { PAPER_TEXTS } from './papers';
import { PLAY_TEXTS } from './plays';
import { RULESET_TEXTS } from './rulesets';
import { TABLE_TEXTS } from './table';
import { WORD_TOOL_TEXTS } from './word-tools';
import { SHELL_TEXTS } from './shell';
import { TERM_TEXTS } from './terms';
import { VERDICT_TEXTS } from './verdicts';

export const CATALOG = {
  ...TERM_TEXTS,
  ...PLAY_TEXTS,
  ...VERDICT_TEXTS,
  ...ACTION_TEXTS,
  ...REFUSAL_TEXTS,
  ...GAME_SCREEN_TEXTS,
  ...SCREEN_TEXTS,
  ...SAFETY_TEXTS,
  ...ROOM_TEXTS,
  ...RULESET_TEXTS,
  ...TABLE_TEXTS,
  ...WORD_TOOL_TEXTS,
  ...SHELL_TEXTS,
  ...MANUAL_TEXTS,
  ...FILE_TEXTS,
  ...PAPER_TEXTS,
};

export type MessageKey = keyof typeof CATALOG;
