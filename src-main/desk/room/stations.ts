/** Correctors' stations. They mark retained moves only, so nothing here can give away a top. */
import type { z } from 'zod';
import type { stationLineSchema, StationView } from '#shared/api/room';
import type { Marking } from '#shared/api/views';
import type { Move } from '#shared/event/records';
import { slipFacts } from '#shared/event/slip';
import { barePlay } from '#shared/game/play';
import { type Notice, notice, refuse } from '#shared/notice';
import { playedRounds, type Round, sheetMove } from '../../engine/duplicate/replay';
import { cellOf } from '../../engine/ranking/cells';
import { enterSlips, markedFor, seatsOf, type Station } from '../actions/slips';
import type { Office } from '../office';
import type { Sitting } from '../sitting';
import { Corrector } from '../verdicts';
import { markingRow } from '../views/marking';
import { liveGame } from './public-game';

export function retainedRound(sitting: Sitting, moveId: number): Round<Move> {
  const { round } = sitting.round(moveId);
  if (round.move.cancelled) refuse('move-cancelled');
  return round.move.word === null ? refuse('no-top-yet') : round;
}

export function stationView(office: Office, station: Station): StationView {
  const { sitting } = office;
  const live = liveGame(office).game;
  const moves = sitting.file.games.list().flatMap((game, at) => {
    if (game.id > live.id) return [];
    const seats = seatsOf(sitting, game.id, station);
    const isPresent = sitting.presence(game.id);
    const views = playedRounds(sitting.state(game.id).rounds).map((round) => {
      const { id } = round.move;
      const number = round.position.move;
      const unmarked = seats.filter(
        (seat) => isPresent(seat, number) && !markedFor(station, sitting.file.slips.get(seat.playerId, id)),
      );
      const sheet = sheetMove(round);
      return {
        id,
        number,
        rack: sheet.rack,
        play: barePlay(sheet),
        cancelled: false,
        problems: [],
        missing: unmarked.length,
        gameId: game.id,
        game: at + 1,
      };
    });
    // The game before stays within reach until the next has a move, and so does one that is partly marked.
    const begun = views.some(({ missing }) => missing < seats.length);
    const justEnded = sitting.numberOf(live.id) === at + 2 && sitting.file.moves.size(live.id) === 0;
    return game === live || justEnded ? views : views.filter(({ missing }) => begun && missing > 0);
  });
  const { name, from, to } = station;
  return { event: sitting.event.name, name, from, to, rules: live.rules, gameId: live.id, moves };
}

export function stationMarking(sitting: Sitting, station: Station, moveId: number): Marking {
  const round = retainedRound(sitting, moveId);
  const { move, position, rack } = round;
  const corrector = new Corrector(sitting, move.gameId);
  const isPresent = sitting.presence(move.gameId);
  const rows = seatsOf(sitting, move.gameId, station).map((seat) => {
    const slip = sitting.file.slips.get(seat.playerId, moveId);
    const own = markedFor(station, slip);
    const facts = own && { ...slipFacts(own.entry), ...own };
    const seen = facts && { ...slip!, ...facts, verdict: corrector.verdictOn(round, seat.playerId, facts) };
    return markingRow(sitting, seat, cellOf(seen, isPresent(seat, position.move)));
  });
  const missing = rows.filter(({ state }) => state === 'unmarked').map(({ table }) => table);
  return { moveId, board: position.board, rack, seats: rows.length, from: 0, rows, missing, aboveTop: null };
}

/** The receipt is saved with the slips, so a line sent again after a lost reply is neither lost nor doubled. */
export function takeLine(
  sitting: Sitting,
  station: Station,
  line: z.output<typeof stationLineSchema>,
): Notice[] {
  if (!sitting.file.journal.receive(`${station.id} ${line.id}`)) return [notice('said.already-taken')];
  const moveId =
    line.moveId ??
    playedRounds(sitting.state(line.gameId).rounds)[line.move - 1]?.move.id ??
    refuse('no-top-yet');
  retainedRound(sitting, moveId);
  return enterSlips(sitting, { ...line, moveId }, station);
}
