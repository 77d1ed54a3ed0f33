/** Who takes part in the event. */
import type { ActionInput } from '#shared/api/actions';
import type { PlayerRow } from '#shared/event/imports';
import { PeopleIndex } from '#shared/event/names';
import { displayName, type Entrant, type Player } from '#shared/event/records';
import { type Notice, notice, refuse } from '#shared/notice';
import { withImpact } from '../impact';
import type { Sitting } from '../sitting';
import { seatNewcomers, setOutsideTotal } from './seats';

export function addPlayer(sitting: Sitting, entrant: Entrant, centre = ''): Player {
  const { players } = sitting.file;
  return players.put({ ...entrant, id: players.nextId(), fixedTable: null, centre, excluded: false });
}

/** Each entrant as a player of the event: the one already registered, or a new one. */
export function register(
  sitting: Sitting,
  entrants: readonly Entrant[],
): { player: Player; table: number | null }[] {
  const known = new PeopleIndex(sitting.file.players.list().filter(({ centre }) => centre === ''));
  const met = new Set<Player>();
  return entrants.map((entrant) => {
    const found = known.find(entrant);
    // Two rows of one list are two people, however alike their names.
    const player = found && !met.has(found) ? found : addPlayer(sitting, entrant);
    met.add(player);
    return { player, table: entrant.table };
  });
}

export function addPlayers(sitting: Sitting, { gameId, entrants }: ActionInput<'addPlayers'>): Notice {
  const registered = register(sitting, entrants);
  const newcomers = registered.filter(({ player }) => !sitting.file.seats.get(player.id, gameId));
  if (newcomers.length === 0) refuse('already-seated', { count: entrants.length, name: entrants[0]!.name });
  seatNewcomers(sitting, gameId, newcomers);
  for (const game of sitting.file.games.list().filter(({ id, kind }) => id > gameId && kind !== 'play-off')) {
    const unseated = newcomers.filter(({ player }) => !sitting.file.seats.get(player.id, game.id));
    seatNewcomers(
      sitting,
      game.id,
      unseated.map(({ player }) => ({ player, table: null })),
    );
  }
  const { player } = newcomers[0]!;
  const { table, fromMove } = sitting.file.seats.get(player.id, gameId)!;
  const known = entrants.length - newcomers.length;
  return notice('did.add-players', {
    count: newcomers.length,
    name: displayName(player),
    table: table!,
    fromMove,
    known,
  });
}

export function editPlayer(
  sitting: Sitting,
  { playerId, confirm, ...details }: ActionInput<'editPlayer'>,
): Notice {
  const { file } = sitting;
  const before = sitting.player(playerId);
  const player = { ...before, ...details };
  const rival = file.players
    .list()
    .find((other) => other.id !== playerId && other.fixedTable === player.fixedTable);
  if (rival && player.fixedTable !== null)
    refuse('table-taken', { table: player.fixedTable, name: rival.name });
  const name = displayName(player);
  const excluding = player.excluded && !before.excluded;
  withImpact(
    sitting,
    confirm,
    () => void file.players.put(player),
    excluding ? [notice('ask.exclude', { name })] : [],
  );
  return notice(excluding ? 'did.exclude' : 'did.edit-player', { name });
}

export function removePlayer(sitting: Sitting, { playerId }: ActionInput<'removePlayer'>): Notice {
  const { file } = sitting;
  const player = sitting.player(playerId);
  const name = displayName(player);
  for (const game of file.games.list()) {
    if (sitting.hasSlips(game.id, playerId)) refuse('player-has-slips', { name });
    const seat = file.seats.get(playerId, game.id);
    if (seat) file.seats.remove(seat);
  }
  file.players.remove(player);
  return notice('did.remove-player', { name });
}

/** A list from a file. Those already seated stay where they are, and take its totals if it has any. */
export function importPlayers(sitting: Sitting, gameId: number, rows: readonly PlayerRow[]): Notice {
  const { seats } = sitting.file;
  const entrants = rows.map(({ entrant }) => entrant);
  if (rows.every(({ total }) => total === null)) return addPlayers(sitting, { gameId, entrants });
  const registered = register(sitting, entrants);
  seatNewcomers(
    sitting,
    gameId,
    registered.filter(({ player }) => !seats.get(player.id, gameId)),
  );
  for (const [at, { total }] of rows.entries()) {
    const playerId = registered[at]!.player.id;
    if (total !== null) setOutsideTotal(sitting, { gameId, playerId, total, confirm: true });
  }
  return notice('did.import-totals', { count: rows.length, game: sitting.numberOf(gameId) });
}
