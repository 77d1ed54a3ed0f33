/** The clock of the move under way (§3.3). */
import type { ActionInput } from '#shared/api/actions';
import type { ClockView } from '#shared/api/views';
import type { Clock, Game, Move } from '#shared/event/records';
import { refuse } from '#shared/notice';
import type { Round } from '../engine/duplicate/replay';
import { timeFor } from '../engine/duplicate/timing';
import type { Sitting } from './sitting';

const ADDED_MS = 30_000;

/** A clock that was left by another rack is no longer this move's. */
function clockOf(sitting: Sitting, { id, rack }: Move): Clock {
  const kept = sitting.file.clocks.get(1);
  if (kept?.moveId === id && kept.rack === rack) return kept;
  return { id: 1, moveId: id, rack: rack ?? '', extraMs: 0, elapsedMs: 0, startedAt: null };
}

export function clockView(
  sitting: Sitting,
  game: Game,
  { move, position }: Round<Move>,
  at = sitting.around.now(),
): ClockView {
  const { extraMs, elapsedMs, startedAt } = clockOf(sitting, move);
  const { seconds, alertSeconds } = timeFor(game, position.move);
  const totalMs = seconds * 1000 + extraMs;
  const spentMs = elapsedMs + (startedAt === null ? 0 : Math.max(0, at - startedAt));
  const state =
    spentMs >= totalMs ? 'over' : startedAt !== null ? 'running' : spentMs > 0 ? 'paused' : 'idle';
  return { state, totalMs, alertMs: alertSeconds * 1000, remainingMs: Math.max(0, totalMs - spentMs) };
}

export function driveClock(sitting: Sitting, { moveId, command }: ActionInput<'clock'>): void {
  const { state, round } = sitting.round(moveId);
  if (round !== state.open || !round.rack) refuse('out-of-date');
  const view = clockView(sitting, state.game, round);
  const stopped = {
    ...clockOf(sitting, round.move),
    elapsedMs: view.totalMs - view.remainingMs,
    startedAt: null,
  };
  const running = { ...stopped, startedAt: sitting.around.now() };
  const going = view.state === 'running' || view.state === 'over';
  const next: Record<typeof command, Clock> = {
    start: running,
    pause: stopped,
    reset: { ...stopped, extraMs: 0, elapsedMs: 0 },
    'add-time': { ...(going ? running : stopped), extraMs: stopped.extraMs + ADDED_MS },
  };
  sitting.file.clocks.put(next[command]);
}
