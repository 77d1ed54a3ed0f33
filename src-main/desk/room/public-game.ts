/** What the projector and the phones show. Every field is named here, so that nothing reaches the room by accident. */
import { type ProjectorView, type PublicGame, type Show, showsRanking } from '#shared/api/room';
import { compareNames } from '#shared/event/names';
import { displayName } from '#shared/event/records';
import type { Ranking } from '#shared/event/results';
import { alphabetOf } from '#shared/game/alphabet';
import { barePlay } from '#shared/game/play';
import { without } from '#shared/game/tiles';
import { bagOf } from '../../engine/duplicate/position';
import { playedRounds, sheetMove } from '../../engine/duplicate/replay';
import { rankPlayers } from '../../engine/ranking/rank';
import { clockView } from '../clock';
import type { Office } from '../office';
import type { GameState, Sitting } from '../sitting';
import { currentGame } from '../views/game';

const PODIUM_PLACES = 3;

export function publicGame(sitting: Sitting, state: GameState): PublicGame {
  const { game, position, open } = state;
  const played = playedRounds(state.rounds).map(sheetMove);
  return {
    event: sitting.event.name,
    game: sitting.numberOf(game.id),
    rules: game.rules,
    board: position.board,
    number: position.move,
    open: open?.rack ? { id: open.move.id, rack: open.rack, clock: clockView(sitting, game, open) } : null,
    rejected: open?.move.rejected ?? [],
    leave: position.leave,
    last: played.length > 0 ? { ...barePlay(played.at(-1)!), move: played.length } : null,
    top: played.reduce((sum, { score }) => sum + score, 0),
    ending: sitting.ending(state),
  };
}

export function liveGame(sitting: Sitting): GameState {
  return sitting.state(currentGame(sitting).id);
}

function linesOnShow(
  sitting: Sitting,
  state: GameState,
  show: Show,
  ranking: Ranking | null,
): ProjectorView['lines'] {
  if (show === 'seating') {
    // Once a game is over, the seating that people want is the next one's.
    const next = sitting.ending(state)
      ? sitting.file.games.list().find(({ id }) => id > state.game.id)
      : null;
    return sitting
      .seats((next ?? state.game).id)
      .map(({ table, playerId }) => ({
        place: table,
        name: displayName(sitting.player(playerId)),
        result: null,
      }))
      .sort((a, b) => compareNames(a.name, b.name));
  }
  return (ranking?.standings ?? [])
    .filter(({ rank }) => rank !== null && (show === 'standings' || rank <= PODIUM_PLACES))
    .map(({ rank, player, total, deficit }) => ({
      place: rank!,
      name: displayName(player),
      result: { total, deficit },
    }));
}

export function projectorView(office: Office): ProjectorView {
  const { sitting } = office;
  const state = liveGame(sitting);
  const { show, message } = office.room.settings;
  const { game, position, open } = state;
  const ranking = showsRanking(show) ? rankPlayers(sitting.report({ running: true })) : null;
  const bag = alphabetOf(game.rules).sort(open?.rack ? without(position.pool, open.tiles) : bagOf(position));
  return {
    ...publicGame(sitting, state),
    language: office.language,
    show,
    message: show === 'message' ? message : '',
    bag,
    provisional: ranking?.provisional ?? false,
    lines: linesOnShow(sitting, state, show, ranking),
  };
}
