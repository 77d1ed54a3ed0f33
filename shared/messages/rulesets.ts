import type { Texts } from './entry';

export const RULESET_TEXTS = { 'tab.rulesets': ['Règles', 'Rulesets'] } satisfies Texts;
