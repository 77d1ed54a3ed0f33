/** The event's word list, and the referee's rulings on single words. */
import type { ActionInput } from '#shared/api/actions';
import type { WordRuling } from '#shared/event/records';
import { formatWord, parseWord } from '#shared/game/notation';
import { type Notice, notice, refuse, unwrap } from '#shared/notice';
import { playedRounds, replay } from '../../engine/duplicate/replay';
import { withImpact } from '../impact';
import type { Sitting } from '../sitting';
import { rejudge } from '../verdicts';

/** Accepts those of the words that the list lacks. True if there were any. */
export function acceptWords(
  sitting: Sitting,
  words: readonly string[],
  source: WordRuling['source'],
): boolean {
  const lacking = sitting.lexicon.lacks(words);
  for (const word of lacking) sitting.file.words.put({ word, valid: true, source });
  return lacking.length > 0;
}

/** The words of the retained plays: those on the event's boards, and with `prepared` those still to come. */
function retainedWords(sitting: Sitting, prepared: boolean): string[] {
  return sitting.file.games.list().flatMap((game) => {
    const ahead = prepared && game.prepared ? replay(game.rules, game.prepared).rounds : [];
    return [...playedRounds(sitting.state(game.id).rounds), ...ahead].flatMap(
      ({ play }) => play?.words ?? [],
    );
  });
}

export function ruleWord(sitting: Sitting, { word: text, valid, confirm }: ActionInput<'ruleWord'>): Notice {
  const tiles = unwrap(parseWord(sitting.event.rules, text));
  if (tiles.length < 2) refuse('word-too-short');
  const word = formatWord(tiles).toUpperCase();
  const { words } = sitting.file;
  const change = (): void => {
    const ruling = { word, valid: valid ?? false, source: 'referee' } as const;
    if (valid === null) words.remove(ruling);
    else words.put(ruling);
    rejudge(sitting);
  };
  const onBoard = valid === false && retainedWords(sitting, false).includes(word);
  withImpact(sitting, confirm, change, onBoard ? [notice('ask.word-on-board', { word })] : []);
  return notice('did.rule-word', { word, valid: String(valid) });
}

export function useLexicon(sitting: Sitting, { choice, confirm }: ActionInput<'useLexicon'>): Notice {
  const lexicon = sitting.around.lexicons.infoOf(sitting.event.rules, choice);
  withImpact(sitting, confirm, () => {
    sitting.file.events.put({ ...sitting.event, lexicon });
    // What was retained stays valid under any list, unless the referee has struck it.
    const unruled = retainedWords(sitting, true).filter(
      (word) => sitting.file.words.get(word)?.valid !== false,
    );
    acceptWords(sitting, unruled, 'game');
    rejudge(sitting);
  });
  return notice('did.use-lexicon');
}
