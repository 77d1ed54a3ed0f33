/** When the tiles end a game (§3.7). */
import type { Ending } from '#shared/event/records';
import { BLANK } from '#shared/game/ruleset';
import { type Tiles, without } from '#shared/game/tiles';
import type { Graph } from '../lexicon/graph';
import { hasPlay } from '../solver/solve';
import { kindsOf, standingOf } from './draw-rule';
import { availableTiles, type Position } from './position';

/** If any other rack may be kept, so may one that differs from this one by a single tile. */
function otherRackExists(position: Position, rack: Tiles): boolean {
  const bag = new Set(without(availableTiles(position), rack));
  return rack.some(
    (out, at) =>
      !(position.rules.joker && out === BLANK) &&
      [...bag].some((tile) => tile !== out && standingOf(position, rack.with(at, tile)) !== 'reject'),
  );
}

/** With no graph, whether anything can still be played is left to the referee. */
export function endingOf(position: Position, graph: Graph | null): Ending | null {
  const { rules, board, pool, barred } = position;
  if (pool.length === 0) return 'all-laid';
  if (pool.length === 1) return 'one-tile';
  const { vowel, consonant } = kindsOf(rules, pool);
  if (vowel === pool.length) return 'only-vowels';
  if (consonant === pool.length) return 'only-consonants';
  if (barred && !otherRackExists(position, barred)) return 'no-other-rack';
  if (graph && !hasPlay({ rules, board, rack: availableTiles(position) }, graph)) return 'no-play';
  return null;
}
