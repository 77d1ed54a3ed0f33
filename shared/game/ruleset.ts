import { z } from 'zod';

export const BLANK = '?';

export const FORMULAS = ['normal', '7-of-8', '7-and-8', '7-8-9'] as const;
export type Formula = (typeof FORMULAS)[number];

const count = z.int().min(0).max(999);

const letterSchema = z.object({
  letter: z
    .string()
    .regex(/^\p{Lu}{1,3}$/u)
    .describe('The tile as printed, in capitals'),
  count,
  value: count,
  kind: z.enum(['vowel', 'consonant', 'either']),
  /** The word that spells this letter aloud (§3.1). */
  spoken: z.string().max(40).optional(),
});

export const rulesetSchema = z
  .object({
    id: z.string().min(1).max(40),
    /** One string a row: `d` and `t` double and triple a letter, `D` and `T` a word. */
    layout: z
      .array(z.string().regex(/^[.dtDT]{5,26}$/))
      .min(5)
      .max(26),
    start: z.object({ row: count, column: count }),
    letters: z.array(letterSchema).min(2).max(64),
    blanks: z.int().min(0).max(8),
    rackSize: z.int().min(2).max(12),
    maxLaid: z.int().min(2).max(12),
    /** Points by number of tiles laid. */
    bonuses: z.record(z.string().regex(/^\d+$/), count),
    /** Vowels, and consonants, that a rack needs: `early` up to move `earlyMoves`, then `late`. */
    draw: z.object({ earlyMoves: count, early: count, late: count }),
    formula: z.enum(FORMULAS).default('normal'),
    joker: z.boolean().default(false),
  })
  .refine(({ layout }) => layout.every((row) => row.length === layout[0]?.length), {
    path: ['layout'],
    error: 'rows differ in length',
  })
  .refine(({ layout, start }) => layout[start.row]?.[start.column] !== undefined, {
    path: ['start'],
    error: 'off the board',
  })
  .refine(({ letters }) => new Set(letters.map((each) => each.letter)).size === letters.length, {
    path: ['letters'],
    error: 'a letter is listed twice',
  })
  .refine(({ draw, rackSize }) => 2 * Math.max(draw.early, draw.late) <= rackSize, {
    path: ['draw'],
    error: 'asks for more tiles than a rack holds',
  });

export type Ruleset = z.infer<typeof rulesetSchema>;
export type LetterSpec = z.infer<typeof letterSchema>;

const FORMULA_RULES: Record<Formula, Partial<Ruleset>> = {
  normal: {},
  '7-of-8': { rackSize: 8, maxLaid: 7, bonuses: { 7: 50 } },
  '7-and-8': { rackSize: 8, maxLaid: 8, bonuses: { 7: 50, 8: 75 } },
  '7-8-9': { rackSize: 9, maxLaid: 9, bonuses: { 7: 50, 8: 75, 9: 100 } },
};

/** Applies a formula of §3.8 to a ruleset that has none. */
export function withFormula(base: Ruleset, formula: Formula, joker: boolean): Ruleset {
  return { ...base, ...FORMULA_RULES[formula], formula, joker };
}
