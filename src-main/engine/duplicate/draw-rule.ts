/** The vowels and consonants that a rack needs (§3.2). Drawn, typed and imported racks all come here. */
import { alphabetOf } from '#shared/game/alphabet';
import type { Ruleset } from '#shared/game/ruleset';
import type { Tiles } from '#shared/game/tiles';
import { availableTiles, bagOf, givenTiles, nextRackSize, type Position } from './position';

/** `optional`: it passes or fails, as the referee counts its blanks and its Y. */
export type RackStanding = 'keep' | 'optional' | 'reject';

interface Kinds {
  vowel: number;
  consonant: number;
  either: number;
}

export function kindsOf(rules: Ruleset, tiles: Tiles): Kinds {
  const kinds = { vowel: 0, consonant: 0, either: 0 };
  const alphabet = alphabetOf(rules);
  for (const tile of tiles) kinds[alphabet.kind(tile)]++;
  return kinds;
}

/** How many more tiles it takes to have `least` vowels and `least` consonants. */
export function shortfall({ vowel, consonant, either }: Kinds, least: number): number {
  return Math.max(0, Math.max(0, least - vowel) + Math.max(0, least - consonant) - either);
}

/** How many vowels, and how many consonants, the next rack needs: as many as the rule asks, the pool gives and a rack holds. */
export function minimumFor(position: Position): number {
  const { earlyMoves, early, late } = position.rules.draw;
  const pool = kindsOf(position.rules, availableTiles(position));
  let least = Math.min(position.move <= earlyMoves ? early : late, position.rules.rackSize >> 1);
  while (shortfall(pool, least) > 0) least--;
  return least;
}

export function standingOf(position: Position, rack: Tiles): RackStanding {
  const least = minimumFor(position);
  const held = kindsOf(position.rules, rack);
  if (shortfall(held, least) > 0) return 'reject';
  const available = availableTiles(position);
  if (available.length <= rack.length) return 'keep';
  // Where the pool is itself short of a kind, blanks and Y must count as that kind, so that play goes on.
  const pool = kindsOf(position.rules, available);
  const settled = (kind: 'vowel' | 'consonant'): boolean =>
    held[kind] >= least || (pool[kind] < least && held[kind] + held.either >= least);
  return settled('vowel') && settled('consonant') ? 'keep' : 'optional';
}

/** Whether any draw onto this leave could be rejected. */
export function canBeRejected(position: Position): boolean {
  const alphabet = alphabetOf(position.rules);
  const held = [...position.leave, ...givenTiles(position)];
  return (['vowel', 'consonant'] as const).some((kind) => {
    const isKind = (tile: string): number => Number(alphabet.kind(tile) === kind);
    const worst = bagOf(position).sort((a, b) => isKind(a) - isKind(b));
    return standingOf(position, [...held, ...worst].slice(0, nextRackSize(position))) !== 'keep';
  });
}
