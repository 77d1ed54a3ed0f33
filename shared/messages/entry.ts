export const LANGUAGES = ['fr', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Each text in French, then in English, as ICU messages. Use ’, for ' is ICU's escape. */
export type Texts = Record<string, readonly [fr: string, en: string]>;
