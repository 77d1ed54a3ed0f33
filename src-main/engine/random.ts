/** A fair whole number from 0 to `below` − 1. The engine is always handed one. */
export type Random = (below: number) => number;

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const rest = [...items];
  return items.map(() => rest.splice(random(rest.length), 1)[0]!);
}
