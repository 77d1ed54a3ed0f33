export const RULESET_QUERIES = {};
export const RULESET_COMMANDS = {};
export type RulesetReplies = Record<never, never>;
