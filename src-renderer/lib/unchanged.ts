function isCompound(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function reusing(old: unknown, fresh: unknown): unknown {
  if (!isCompound(old) || !isCompound(fresh) || Array.isArray(old) !== Array.isArray(fresh)) return fresh;
  keepUnchanged(old, fresh);
  const keys = Object.keys(fresh);
  return keys.length === Object.keys(old).length && keys.every((key) => fresh[key] === old[key])
    ? old
    : fresh;
}

/** Puts into a fresh reply each part of the last one that is equal, so that Vue does not draw that part again. */
export function keepUnchanged<T>(old: T, fresh: T): T {
  if (isCompound(old) && isCompound(fresh))
    for (const key of Object.keys(fresh))
      (fresh as Record<string, unknown>)[key] = reusing(old[key], fresh[key]);
  return fresh;
}
