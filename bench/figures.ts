export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1]!;
}

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** `median / 99th percentile` */
export function spread(values: readonly number[]): string {
  return [0.5, 0.99].map((share) => percentile(values, share).toFixed(1)).join(' / ');
}
