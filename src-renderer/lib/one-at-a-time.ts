/** A second press, while the first is still being carried out, does nothing. */
export function oneAtATime<A extends unknown[]>(
  work: (...args: A) => Promise<unknown>,
): (...args: A) => Promise<void> {
  let working = false;
  return async (...args) => {
    if (working) return;
    working = true;
    await work(...args).finally(() => (working = false));
  };
}
