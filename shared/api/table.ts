export const TABLE_QUERIES = {};
export const TABLE_COMMANDS = {};
export type TableReplies = Record<never, never>;
