/**
 * What a number of the rack's tiles can make with some letters of the board, in any order. Each
 * choice of tiles, with each letter for its blanks, is put to the anagram filter.
 */
import { KEYS, mightBeWord, SIGNATURE_MASK } from '../lexicon/anagram-filter';
import { ANY_LETTER, bitOf, type Graph } from '../lexicon/graph';
import { MOST_TILES } from './findings';
import { letterPoints } from './lines';
import { hand, held } from './search';

/** Past this many questions to the filter, it is quicker to search the board. */
const MOST_QUESTIONS = 400;
const MOST_SUBRACKS = 2 ** MOST_TILES;
const ANSWERS = 512;

// The distinct choices of real tiles, chained by size. The empty one is number 1.
const sizes = new Int32Array(MOST_SUBRACKS + 1);
const signatures = new Int32Array(MOST_SUBRACKS + 1);
const sums = new Int32Array(MOST_SUBRACKS + 1);
const masks = new Int32Array(MOST_SUBRACKS + 1);
const nextOfSize = new Int32Array(MOST_SUBRACKS + 1);
const firstOfSize = new Int32Array(MOST_TILES + 1);
const countOfSize = new Int32Array(MOST_TILES + 1);
const worthAsking = new Uint8Array(MOST_TILES + 1);

/** By a number of tiles, the most points that they can have. */
export const bestSums = new Int32Array(MOST_TILES + 1);

const answerKeys = new Int32Array(ANSWERS);
const answerLengths = new Uint8Array(ANSWERS);
const answerLeasts = new Int32Array(ANSWERS);
/** By answer, the most points that the tiles have in any word. */
export const answerSums = new Int32Array(ANSWERS);
/** By answer, the mask of the letters that they are in those words: 0 if there is none. */
export const answerLetters = new Int32Array(ANSWERS);

let alphabetSize = 0;

/** Lists the choices of the rack that `loadPuzzle` has read. */
export function loadSubracks(letters: number): void {
  alphabetSize = letters;
  answerKeys.fill(-1);
  for (let size = 0; size <= hand.most; size++) firstOfSize[size] = countOfSize[size] = bestSums[size] = 0;
  firstOfSize[0] = countOfSize[0] = 1;
  let end = 2;
  for (let symbol = 1; symbol <= letters; symbol++) {
    // A second tile of a letter is added only to the choices that have the first.
    for (let copies = held[symbol]!, from = 1; copies > 0; copies--) {
      for (const to = end; from < to; from++) {
        const size = sizes[from]! + 1;
        if (size > hand.most) continue;
        sizes[end] = size;
        signatures[end] = (signatures[from]! + KEYS[symbol]!) & SIGNATURE_MASK;
        sums[end] = sums[from]! + letterPoints[symbol]!;
        masks[end] = masks[from]! | bitOf(symbol);
        bestSums[size] = Math.max(bestSums[size]!, sums[end]!);
        countOfSize[size]!++;
        nextOfSize[end] = firstOfSize[size]!;
        firstOfSize[size] = end++;
      }
    }
  }
  for (let size = 1; size <= hand.most; size++) {
    bestSums[size] = Math.max(bestSums[size]!, bestSums[size - 1]!);
    let questions = 0;
    for (let blanks = 0, ways = 1; blanks <= Math.min(size, hand.blanks); blanks++) {
      questions += ways * countOfSize[size - blanks]!;
      ways = (ways * (letters + blanks)) / (blanks + 1);
    }
    worthAsking[size] = questions <= MOST_QUESTIONS ? 1 : 0;
  }
}

/** The mask of the letters, from `lowest` up, that some blanks can be to complete a word. */
function blankLetters(
  graph: Graph,
  length: number,
  signature: number,
  blanks: number,
  lowest: number,
): number {
  let mask = 0;
  for (let symbol = lowest; symbol <= alphabetSize; symbol++) {
    const longer = (signature + KEYS[symbol]!) & SIGNATURE_MASK;
    if (blanks > 1) {
      const others = blankLetters(graph, length, longer, blanks - 1, symbol);
      if (others) mask |= others | bitOf(symbol);
    } else if (mightBeWord(graph, length, longer)) mask |= bitOf(symbol);
  }
  return mask;
}

/** Tiles worth less than `least` may be passed over. Gives the answer's number, which holds until the next question. */
export function ask(
  graph: Graph,
  length: number,
  tiles: number,
  boardSignature: number,
  least: number,
): number {
  const answer = (boardSignature + 37 * tiles) & (ANSWERS - 1);
  if (
    answerKeys[answer] === boardSignature &&
    answerLengths[answer] === length &&
    answerLeasts[answer]! <= least
  )
    return answer;
  let sum = worthAsking[tiles] ? 0 : bestSums[tiles]!;
  let letters = worthAsking[tiles] ? 0 : ANY_LETTER;
  for (let blanks = 0; worthAsking[tiles] && blanks <= Math.min(tiles, hand.blanks); blanks++) {
    for (let choice = firstOfSize[tiles - blanks]!; choice; choice = nextOfSize[choice]!) {
      if (sums[choice]! < least) continue;
      const signature = (boardSignature + signatures[choice]!) & SIGNATURE_MASK;
      const stoodFor = blanks > 0 ? blankLetters(graph, length, signature, blanks, 1) : 0;
      if (blanks > 0 ? stoodFor === 0 : !mightBeWord(graph, length, signature)) continue;
      sum = Math.max(sum, sums[choice]!);
      letters |= masks[choice]! | stoodFor;
    }
  }
  answerKeys[answer] = boardSignature;
  answerLengths[answer] = length;
  answerLeasts[answer] = least;
  answerSums[answer] = sum;
  answerLetters[answer] = letters;
  return answer;
}
