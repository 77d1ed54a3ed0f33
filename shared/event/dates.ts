/** The local day, as YYYY-MM-DD. */
export function isoDate(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The year in which a day's season began. Seasons start in September. */
export function seasonOf(date: string): number {
  return Number(date.slice(0, 4)) - (date.slice(5) < '09' ? 1 : 0);
}
