/** The English practice list: the words of the game Letterpress (`word-list`, MIT). */
import { readFileSync } from 'node:fs';
import path from 'word-list';
import { BUILT_IN } from '#shared/game/rulesets/built-in';
import { linesOf, playable } from './hunspell';

export function englishWords(): string[] {
  return [...playable(BUILT_IN.en, linesOf(readFileSync(path)))];
}
