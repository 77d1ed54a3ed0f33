import type { WORD_TOOL_QUERIES } from '#shared/api/word-tools';
import type { Handlers } from './handlers';

export const WORD_TOOL_HANDLERS: Handlers<typeof WORD_TOOL_QUERIES> = {};
