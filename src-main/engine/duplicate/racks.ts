/** Drawing a rack, and checking one that was drawn from a real bag or read from a sheet. */
import { alphabetOf } from '#shared/game/alphabet';
import { rackText, type Rack, rackTiles } from '#shared/game/notation';
import { BLANK } from '#shared/game/ruleset';
import { countOf, sameTiles, type Tiles, without } from '#shared/game/tiles';
import { fault, type Notice, notice, ok, type Result } from '#shared/notice';
import type { Random } from '../random';
import { canBeRejected, kindsOf, minimumFor, shortfall, standingOf } from './draw-rule';
import { afterRejection, availableTiles, bagOf, givenTiles, nextRackSize, type Position } from './position';

/** Why this rack must go back, if it must (§3.2, §3.6). */
export function groundForRejection(position: Position, rack: Rack): Notice | null {
  const tiles = rackTiles(rack);
  const named = { rack: rackText(position.rules, rack), least: minimumFor(position) };
  if (standingOf(position, tiles) === 'reject') return notice('draw-rule', named);
  return position.barred && sameTiles(tiles, position.barred) ? notice('same-rack', named) : null;
}

/** A user's set can make a lawful rack so rare that drawing blind would never end. */
const MOST_BLIND_DRAWS = 500;

/** The tiles of the bag that bring a rack closer to the draw rule; all of them once it is met. */
function wantedTiles(position: Position, held: Tiles, bag: Tiles): Tiles {
  const least = minimumFor(position);
  const short = (tiles: Tiles): number => shortfall(kindsOf(position.rules, tiles), least);
  return short(held) > 0 ? bag.filter((tile) => short([...held, tile]) < short(held)) : bag;
}

function fill(position: Position, random: Random, blind: boolean): Rack {
  const bag = bagOf(position);
  const drawn = [...givenTiles(position)];
  while (position.leave.length + drawn.length < nextRackSize(position)) {
    const among = blind ? bag : wantedTiles(position, [...position.leave, ...drawn], bag);
    const at = random(among.length);
    drawn.push(bag.splice(blind ? at : bag.indexOf(among[at]!), 1)[0]!);
  }
  return { leave: position.leave, drawn, afterRejection: position.afterRejection };
}

/** Draws until a rack may be kept. The game must not be over: `endingOf` vouches that such a rack exists. */
export function drawRack(position: Position, random: Random): { rack: Rack; rejected: Rack[] } {
  const rejected: Rack[] = [];
  for (let from = position; ; from = afterRejection(from)) {
    const rack = fill(from, random, rejected.length < MOST_BLIND_DRAWS);
    if (!groundForRejection(from, rack)) return { rack, rejected };
    rejected.push(rack);
  }
}

/** Whether the pool can give these tiles as a whole rack. */
function checkTiles(position: Position, tiles: Tiles): Result<Tiles> {
  const available = availableTiles(position);
  if (position.rules.joker && available.includes(BLANK) && countOf(tiles, BLANK) !== 1)
    return fault('joker-count');
  const [lacking] = without(tiles, available);
  if (lacking !== undefined) {
    const left = countOf(without(available, position.leave), lacking);
    return fault('not-in-bag', { tile: lacking === BLANK ? 'blank' : lacking, left });
  }
  const expected = nextRackSize(position);
  return tiles.length === expected ? ok(tiles) : fault('rack-size', { expected, found: tiles.length });
}

function wrongLeave({ rules, leave }: Position, written: Rack): Result<never> {
  return fault('wrong-leave', {
    leave: alphabetOf(rules).join(leave) || 'none',
    rack: rackText(rules, written),
  });
}

/**
 * Checks a whole rack and tells its leave from its new tiles. Sheets often mark neither the leave
 * nor a rejection: with `inferRejection`, a rack that lacks the leave follows one, if one could happen.
 */
export function checkRack(position: Position, written: Rack, inferRejection: boolean): Result<Rack> {
  const tiles = rackTiles(written);
  const keepsLeave = without(position.leave, tiles).length === 0;
  const unmarked = written.leave.length === 0;
  const rejected =
    written.afterRejection || (!keepsLeave && unmarked && inferRejection && canBeRejected(position));
  const from = rejected ? afterRejection(position) : position;
  const checked = checkTiles(from, tiles);
  if (!checked.ok) return checked;
  // Sheets of joker games write the blank on either side of the plus.
  const letters = (some: Tiles): Tiles =>
    position.rules.joker ? some.filter((tile) => tile !== BLANK) : some;
  if (!rejected && !(keepsLeave && (unmarked || sameTiles(letters(written.leave), letters(from.leave))))) {
    return wrongLeave(position, written);
  }
  const leave = alphabetOf(position.rules).sort(from.leave);
  return ok({ leave, drawn: without(tiles, leave), afterRejection: from.afterRejection });
}

/** What a referee types at the bag: the new tiles alone, or the whole rack. A joker game's blank goes without saying. */
export function completeRack(position: Position, typed: Rack): Result<Rack> {
  const from = typed.afterRejection ? afterRejection(position) : position;
  const needsBlank = from.rules.joker && from.pool.includes(BLANK) && !rackTiles(typed).includes(BLANK);
  const whole = rackTiles(typed).length + Number(needsBlank) === nextRackSize(from);
  const leave = whole || typed.leave.length > 0 ? typed.leave : from.leave;
  const blank = needsBlank && !leave.includes(BLANK) ? [BLANK] : [];
  return checkRack(position, { ...typed, leave, drawn: [...blank, ...typed.drawn] }, false);
}
