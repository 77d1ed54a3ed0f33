/** What a number field holds: Vue gives '' for an empty one. */
export type NumberField = number | '' | null;

export function orNull(value: NumberField): number | null {
  return value === '' ? null : value;
}

/** `3, 7 12` gives three numbers. */
export function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}
