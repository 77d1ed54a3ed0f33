import { z } from 'zod';
import type { LexiconInfo } from '../event/records';
import type { Ruleset } from '../game/ruleset';
import type { Notice } from '../notice';
import { confirm, file, line } from './actions';
import type { Done, Download } from './calls';

/** A ruleset's JSON document. It is checked by `rulesetFrom`, which can say what is wrong with it. */
const document = z.unknown();

export const RULESET_QUERIES = {
  rulesets: z.object({}),
  /** The lists that fit `ruleset`; else the open event's, or French. */
  wordLists: z.object({ ruleset: line.optional() }),
  exportRuleset: z.object({ document }),
};

export const RULESET_COMMANDS = {
  /** `replacing` names the ruleset that was being edited, which may now have another name. */
  saveRuleset: z.object({ document, replacing: line.optional(), confirm }),
  importRuleset: z.object({ file, confirm }),
  removeRuleset: z.object({ name: line, confirm }),
  /** The list for a ruleset's new events and games. */
  chooseList: z.object({ ruleset: line, choice: line }),
};

export interface WordListChoice {
  /** `practice`, `none`, or an imported list's fingerprint. */
  choice: string;
  info: LexiconInfo;
}

export interface RulesetReplies {
  /** The built-in ones, then the user's; `faults` tells of the user's files that cannot be read; `usual` is the last event's. */
  rulesets: { rulesets: Ruleset[]; faults: Notice[]; usual: string };
  wordLists: { choices: WordListChoice[]; chosen: string };
  exportRuleset: Download;
  saveRuleset: Done & { name: string };
  importRuleset: Done & { name: string };
}
