export const WORD_TOOL_QUERIES = {};
export type WordToolReplies = Record<never, never>;
