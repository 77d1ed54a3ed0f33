import type { Sanction, Verdict } from '#shared/event/slip';
import { bracketBlanks } from '#shared/game/notation';
import type { Play } from '#shared/game/scoring';
import type { MessageKey } from '#shared/messages/catalog';
import { type Notice, notice, type Params } from '#shared/notice';

export function verdict(points: number, sanction: Sanction, article: string, reason: Notice): Verdict {
  return {
    points,
    gross: points,
    sanction,
    warnings: sanction === 'warning' ? 1 : 0,
    article,
    reason,
    play: null,
    invalidWords: [],
    average: false,
    question: null,
  };
}

export function zero(article: string, reason: Notice): Verdict {
  return verdict(0, 'zero', article, reason);
}

export function aboutPlay(code: MessageKey, play: Play, more: Params = {}): Notice {
  return notice(code, {
    word: bracketBlanks(play.word),
    reference: play.reference,
    score: play.score,
    ...more,
  });
}

export function paid(
  play: Play,
  sanction: Sanction,
  article: string,
  code: MessageKey,
  more?: Params,
): Verdict {
  return { ...verdict(play.score, sanction, article, aboutPlay(code, play, more)), play };
}

const SEVERITY: Record<Sanction, number> = { none: 0, warning: 1, penalty: 2, zero: 3 };

/** For sorting: the verdict that the player would rather have comes first. */
export function byFavour(a: Verdict, b: Verdict): number {
  return b.points - a.points || SEVERITY[a.sanction] - SEVERITY[b.sanction];
}
