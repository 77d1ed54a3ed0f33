/** Names sort and match regardless of accents, case and punctuation. */

const collator = new Intl.Collator('fr', { sensitivity: 'base', numeric: true });

export function compareNames(a: string, b: string): number {
  return collator.compare(a, b);
}

/** `D’Œuf  Éloïse` gives `d oeuf eloise`. */
export function nameKey(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('œ', 'oe')
    .replaceAll('æ', 'ae')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();
}

/** Each word typed begins a word of the name, in any order. */
export function matchesName(name: string, typed: string): boolean {
  const words = nameKey(name).split(' ');
  const candidates = [...words, words.join('')];
  return nameKey(typed)
    .split(' ')
    .every((start) => candidates.some((word) => word.startsWith(start)));
}

/** Strongest first: Super-série, 1A, 1B … 6D, 7, then players with no series. */
export function compareSeries(a: string, b: string): number {
  const tier = (series: string): number => (series === '' ? 2 : /^s/i.test(series) ? 0 : 1);
  return tier(a) - tier(b) || collator.compare(a, b);
}
