/** What a placed word is worth (§1.2), for each way that a rack can pay for it. */
import { fault, ok, type Result } from '../notice';
import { alphabetOf } from './alphabet';
import { type LaidTile, premiumAt, type Tile } from './board';
import { formatReference, formatWord } from './notation';
import type { Placement } from './placement';
import { BLANK, type Ruleset } from './ruleset';
import { countOf, type Tiles, without } from './tiles';

/** A word at a place, with its blanks as small letters. */
export interface Play {
  word: string;
  reference: string;
  score: number;
}

/** The positions, in a word, of the blanks that a play lays, in rising order. */
export type Circling = readonly number[];

export function bonusFor(rules: Ruleset, tilesLaid: number): number {
  return rules.bonuses[tilesLaid] ?? 0;
}

/** `blanksScore` is a house rule of table games, which no ruleset holds. */
export function faceValue(rules: Ruleset & { blanksScore?: boolean }, tile: Tile): number {
  return tile.blank && !rules.blanksScore ? 0 : alphabetOf(rules).value(tile.letter);
}

export function scoreOf(rules: Ruleset, placement: Placement, circling: Circling): number {
  let wordPoints = 0;
  let wordFactor = 1;
  let crossPoints = 0;
  for (const [index, square] of placement.letters.entries()) {
    if (square.existing) {
      wordPoints += faceValue(rules, square.existing);
      continue;
    }
    // A blank earns nothing itself, but still triggers the word premium beneath it.
    const premium = premiumAt(rules, square);
    const points =
      faceValue(rules, { letter: square.letter, blank: circling.includes(index) }) * premium.letter;
    wordPoints += points;
    wordFactor *= premium.word;
    if (square.crossing.length > 0) {
      crossPoints +=
        square.crossing.reduce((sum, tile) => sum + faceValue(rules, tile), points) * premium.word;
    }
  }
  return wordPoints * wordFactor + crossPoints + bonusFor(rules, placement.laid.length);
}

function subsets(items: readonly number[], most: number): number[][] {
  return items.reduce<number[][]>(
    (found, item) => [...found, ...found.filter((each) => each.length < most).map((each) => [...each, item])],
    [[]],
  );
}

/** Every way to lay the word from the rack, those with the fewest blanks first. */
export function circlingsOf(rules: Ruleset, placement: Placement, rack: Tiles): Result<Circling[]> {
  const { laid, letters, word } = placement;
  const lettersAt = (indexes: readonly number[]): string[] => indexes.map((index) => letters[index]!.letter);
  const blanks = countOf(rack, BLANK);
  const lacking = without(lettersAt(laid), rack);
  if (lacking.length > blanks) return fault('not-in-rack', { word, letters: lacking.join(', '), blanks });
  if (laid.length > rules.maxLaid) return fault('too-many-tiles', { word, most: rules.maxLaid });
  const possible = subsets(laid, blanks).filter((each) => without(lacking, lettersAt(each)).length === 0);
  return ok(possible.sort((a, b) => a.length - b.length));
}

/** The circles of a written word. One on a blank that is already on the board is no circle (§5.5). */
export function circlingAsWritten(placement: Placement, written: readonly Tile[]): Circling {
  return written.flatMap(({ blank }, index) =>
    blank && !placement.letters[index]?.existing?.blank ? [index] : [],
  );
}

export function sameCircling(a: Circling, b: Circling): boolean {
  return a.length === b.length && a.every((index, at) => index === b[at]);
}

export function tilesLaid(placement: Placement, circling: Circling): LaidTile[] {
  return placement.laid.map((index) => {
    const { row, column, letter } = placement.letters[index]!;
    return { row, column, letter, blank: circling.includes(index) };
  });
}

export function playOf(rules: Ruleset, placement: Placement, circling: Circling): Play {
  const tiles = placement.letters.map(
    ({ letter, existing }, index) => existing ?? { letter, blank: circling.includes(index) },
  );
  return {
    word: formatWord(tiles),
    reference: formatReference(placement.reference),
    score: scoreOf(rules, placement, circling),
  };
}
