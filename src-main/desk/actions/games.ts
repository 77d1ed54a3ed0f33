/** The event's settings and its games. */
import type { ActionInput, GameSettings } from '#shared/api/actions';
import type { Game, Player } from '#shared/event/records';
import { withFormula } from '#shared/game/ruleset';
import { type Notice, notice, refuse } from '#shared/notice';
import { askFirst, withImpact } from '../impact';
import type { Sitting } from '../sitting';
import { rejudge } from '../verdicts';
import { seatAll } from './seats';

function settingsOf(
  sitting: Sitting,
  settings: GameSettings,
): Pick<Game, 'rules' | 'kind' | 'seconds' | 'alertSeconds'> {
  const { formula, joker, kind, seconds, alertSeconds } = settings;
  if (alertSeconds >= seconds) refuse('alert-too-early');
  return { rules: withFormula(sitting.event.rules, formula, joker), kind, seconds, alertSeconds };
}

export function editEvent(sitting: Sitting, { confirm, ...changes }: ActionInput<'editEvent'>): Notice {
  const before = sitting.event;
  const event = { ...before, ...changes };
  withImpact(sitting, confirm, () => {
    sitting.file.events.put({
      ...event,
      blocks: [...new Set(event.blocks)].filter((table) => table > 1).sort((a, b) => a - b),
    });
    if (event.scoring.penalty !== before.scoring.penalty) rejudge(sitting);
  });
  return notice('did.edit-event');
}

/** Everyone who sat at the last game, less those who withdrew from it or were excluded. */
function playersGoingOn(sitting: Sitting): Player[] {
  const last = sitting.file.games.list().findLast(({ kind }) => kind !== 'play-off');
  const seats = last ? sitting.seats(last.id).filter(({ untilMove }) => untilMove === null) : [];
  return seats.map(({ playerId }) => sitting.player(playerId)).filter(({ excluded }) => !excluded);
}

export function addGame(
  sitting: Sitting,
  { seating, playerIds, ...settings }: ActionInput<'addGame'>,
): Notice {
  const players = playerIds
    ? [...new Set(playerIds)].map((id) => sitting.player(id))
    : playersGoingOn(sitting);
  if (settings.kind === 'play-off' && (!playerIds || players.length < 2)) refuse('play-off-needs-players');
  const { games } = sitting.file;
  const { id } = games.put({
    id: games.nextId(),
    ...settingsOf(sitting, settings),
    stopped: null,
    prepared: null,
    outsideTop: null,
  });
  seatAll(sitting, id, players, seating);
  return notice('did.add-game', { game: sitting.numberOf(id) });
}

export function editGame(
  sitting: Sitting,
  { gameId, outsideTop, confirm, ...settings }: ActionInput<'editGame'>,
): Notice {
  const game = sitting.game(gameId);
  const started = sitting.file.moves.list(gameId).length > 0;
  const sameFormula = settings.formula === game.rules.formula && settings.joker === game.rules.joker;
  if (started && (!sameFormula || outsideTop !== null)) refuse('game-started');
  const dropsPrepared = game.prepared !== null && !sameFormula;
  const edited = {
    ...game,
    ...settingsOf(sitting, settings),
    outsideTop,
    prepared: dropsPrepared ? null : game.prepared,
  };
  withImpact(
    sitting,
    confirm,
    () => void sitting.file.games.put(edited),
    dropsPrepared ? [notice('ask.drop-prepared')] : [],
  );
  return notice('did.edit-game', { game: sitting.numberOf(gameId) });
}

export function removeGame(sitting: Sitting, { gameId, confirm }: ActionInput<'removeGame'>): Notice {
  const { games, moves, seats } = sitting.file;
  const number = { game: sitting.numberOf(gameId) };
  if (games.list().length === 1) refuse('only-game');
  if (sitting.hasSlips(gameId)) refuse('game-has-slips', number);
  askFirst(confirm, [notice('ask.remove-game', number)]);
  for (const move of moves.list(gameId)) moves.remove(move);
  for (const seat of seats.list(gameId)) seats.remove(seat);
  games.remove(sitting.game(gameId));
  return notice('did.remove-game', number);
}

/** The results up to the last retained word stand (§3.7). */
export function stopGame(sitting: Sitting, { gameId, reason }: ActionInput<'stopGame'>): Notice {
  sitting.file.games.put({ ...sitting.game(gameId), stopped: reason });
  return notice(reason ? 'did.stop-game' : 'did.resume-game', { game: sitting.numberOf(gameId) });
}
