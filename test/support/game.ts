import { compileWords, Lexicon } from '#main/engine/lexicon/lexicon';
import { afterPlay, startOf } from '#main/engine/duplicate/position';
import { alphabetOf } from '#shared/game/alphabet';
import { FRENCH } from '#shared/game/french';
import { checkPlay } from '#shared/game/play';
import { unwrap } from '#shared/notice';

/** `words` is a list, or one string with spaces. */
export function lexiconOf(words, kind = 'authoritative', rules = FRENCH) {
  const list = typeof words === 'string' ? words.split(' ') : words;
  const alphabet = alphabetOf(rules);
  const info = { kind, name: 'test', fingerprint: 'test', words: list.length };
  return new Lexicon(info, alphabet, compileWords(alphabet, list));
}

/** The position after plays such as `NOTE H8`, each made from a rack that holds just what it needs. */
export function positionAfter(plays, rules = FRENCH) {
  return plays.reduce((position, text) => {
    const [word, reference] = text.split(' ');
    const rack = [...word.replace(/[a-z]/g, '?')];
    const { tiles } = unwrap(checkPlay({ ...rules, maxLaid: 15 }, position.board, rack, { word, reference }));
    return { ...afterPlay(position, rack, tiles), leave: [] };
  }, startOf(rules));
}

export const boardOf = (...plays) => positionAfter(plays).board;
