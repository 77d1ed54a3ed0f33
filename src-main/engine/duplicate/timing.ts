import type { Game } from '#shared/event/records';

const BLITZ_SECONDS = 60;

export function isBlitz(game: Game): boolean {
  return game.seconds <= BLITZ_SECONDS;
}

/** Whether the game allows more warnings than a normal one (§5.9). */
export function isOriginal(game: Game): boolean {
  return isBlitz(game) || game.rules.formula !== 'normal' || game.rules.joker || game.kind !== 'normal';
}

/** The time for a move (§1.3), which in mort subite shrinks every three moves (§3.8.3). */
export function timeFor(game: Game, move: number): { seconds: number; alertSeconds: number } {
  if (game.kind === 'normal') return { seconds: game.seconds, alertSeconds: game.alertSeconds };
  return { seconds: (move <= 3 ? 60 : move <= 6 ? 40 : 20) + 20, alertSeconds: 20 };
}
