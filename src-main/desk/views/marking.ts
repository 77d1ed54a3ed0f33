/** The corrector's side of the game screen. */
import type { Input } from '#shared/api/calls';
import type { Marking, MarkingRow, Offer } from '#shared/api/views';
import { displayName } from '#shared/event/records';
import { slipFacts } from '#shared/event/slip';
import { cellOf } from '../../engine/ranking/tally';
import { draftsFor } from '../../engine/ruling/offers';
import { counterOf, presenceAt } from '../actions/slips';
import type { Sitting } from '../sitting';
import { Corrector } from '../verdicts';

export function markingView(sitting: Sitting, { moveId }: Input<'marking'>): Marking {
  const { move, position, rack, play } = sitting.round(moveId).round;
  const isPresent = presenceAt(sitting, move.gameId);
  const tallied = new Map(
    sitting
      .gameReport(move.gameId)
      .results.map(({ seat, cells }) => [seat.playerId, cells[position.move - 1]]),
  );
  let aboveTop: Marking['aboveTop'] = null;
  const rows = sitting.seats(move.gameId).map((seat): MarkingRow => {
    const { playerId, table } = seat;
    const counted = move.cancelled ? undefined : tallied.get(playerId);
    const { state, points, solo, verdict } =
      counted ?? cellOf(sitting.file.slips.get(playerId, moveId), isPresent(seat, position.move));
    if (
      play &&
      verdict &&
      !verdict.question &&
      !verdict.average &&
      verdict.gross > (aboveTop?.points ?? play.score)
    ) {
      aboveTop = { table, points: verdict.gross, play: verdict.play };
    }
    const name = displayName(sitting.player(playerId));
    return {
      playerId,
      table,
      name,
      state,
      points,
      solo,
      sanction: verdict?.sanction ?? null,
      asks: verdict?.question != null,
    };
  });
  return { moveId, board: position.board, rack, rows, aboveTop };
}

export function offersView(sitting: Sitting, { moveId, text }: Input<'offers'>): Offer[] {
  const { round } = sitting.round(moveId);
  const corrector = new Corrector(sitting, round.move.gameId);
  return draftsFor(counterOf(sitting, round), text).map(({ kind, entry, remark }) => {
    const verdict = corrector.verdictOn(round, null, slipFacts(entry));
    return { kind, entry, verdict, remark: (verdict.sanction !== 'zero' && remark) || null };
  });
}
