/** Who sits where, game by game. Slips belong to players, so no change of table can move a result. */
import type { ActionInput, Seating } from '#shared/api/actions';
import { displayName, MAX_TABLE, type Player, type Seat } from '#shared/event/records';
import { type Notice, notice, refuse } from '#shared/notice';
import { assignTables, seatingOrder } from '../../engine/ranking/seating';
import { askFirst, withImpact } from '../impact';
import type { Sitting } from '../sitting';

export function newSeat(gameId: number, playerId: number, table: number | null): Seat {
  return { gameId, playerId, table, fromMove: 1, untilMove: null, outside: null };
}

/** Once slips are being marked, a newcomer has missed the moves already played (§6.2). */
export function seatNewcomers(
  sitting: Sitting,
  gameId: number,
  newcomers: readonly { player: Player; table: number | null }[],
): void {
  const seats = sitting.seats(gameId);
  const holders = new Map(seats.map(({ table, playerId }) => [table, sitting.player(playerId)]));
  for (const { player, table } of newcomers) {
    const holder = table !== null && holders.get(table);
    if (holder) refuse('table-taken', { table, name: holder.name });
    if (table !== null) holders.set(table, player);
  }
  if (seats.length + newcomers.length > MAX_TABLE) refuse('room-full', { most: MAX_TABLE });
  const state = sitting.state(gameId);
  const fromMove = sitting.hasSlips(gameId) && !sitting.ending(state) ? state.position.move : 1;
  const tables = assignTables(
    newcomers,
    ({ player, table }) => table ?? player.fixedTable,
    seats.map(({ table }) => table),
  );
  for (const [{ player }, table] of tables)
    sitting.file.seats.put({ ...newSeat(gameId, player.id, table), fromMove });
}

/** Seats these players afresh, around those with a fixed table. */
export function seatAll(
  sitting: Sitting,
  gameId: number,
  players: readonly Player[],
  seating: Seating,
): void {
  const { file } = sitting;
  const earlier = file.games.list().filter(({ id, kind }) => id < gameId && kind !== 'play-off');
  const previousTable = (player: Player): number | null =>
    file.seats.get(player.id, earlier.at(-1)?.id ?? 0)?.table ?? null;
  let order = players.toSorted((a, b) => Number(a.fixedTable === null) - Number(b.fixedTable === null));
  if (seating !== 'same') {
    const report = sitting.report();
    const before = { ...report, games: report.games.filter(({ game }) => earlier.includes(game)) };
    order = seatingOrder(players, seating, before, sitting.around.random);
  }
  const tables = assignTables(
    order,
    (player) => player.fixedTable ?? (seating === 'same' ? previousTable(player) : null),
  );
  for (const [{ id }, table] of tables)
    file.seats.put({ ...(file.seats.get(id, gameId) ?? newSeat(gameId, id, table)), table });
}

export function reseat(sitting: Sitting, { gameId, seating, confirm }: ActionInput<'reseat'>): Notice {
  askFirst(confirm, sitting.hasSlips(gameId) ? [notice('ask.reseat')] : []);
  seatAll(
    sitting,
    gameId,
    sitting.seats(gameId).map(({ playerId }) => sitting.player(playerId)),
    seating,
  );
  return notice('did.reseat', { game: sitting.numberOf(gameId) });
}

export function seatPlayer(sitting: Sitting, input: ActionInput<'seatPlayer'>): Notice {
  const { gameId, playerId, fromMove, untilMove } = input;
  const { seats } = sitting.file;
  const player = sitting.player(playerId);
  sitting.game(gameId);
  if (untilMove !== null && untilMove < fromMove) refuse('leaves-before-arriving');
  withImpact(sitting, input.confirm, () => {
    if (!seats.get(playerId, gameId)) seatNewcomers(sitting, gameId, [{ player, table: null }]);
    const seat = seats.get(playerId, gameId)!;
    const table = input.table ?? seat.table;
    const holder = sitting.seats(gameId).find((other) => other.table === table);
    if (holder)
      seats.put({
        ...holder,
        table:
          seat.table ??
          refuse('table-taken', { table: holder.table, name: sitting.player(holder.playerId).name }),
      });
    seats.put({ ...seat, table, fromMove, untilMove });
  });
  const table = seats.get(playerId, gameId)!.table ?? '–';
  return notice('did.seat', { name: displayName(player), table, fromMove, untilMove: untilMove ?? 0 });
}

export function unseatPlayer(sitting: Sitting, { gameId, playerId }: ActionInput<'unseatPlayer'>): Notice {
  const name = displayName(sitting.player(playerId));
  if (sitting.hasSlips(gameId, playerId)) refuse('player-has-slips', { name });
  sitting.file.seats.remove(sitting.file.seats.get(playerId, gameId) ?? refuse('out-of-date'));
  return notice('did.unseat', { name, game: sitting.numberOf(gameId) });
}

export function setOutsideTotal(
  sitting: Sitting,
  { gameId, playerId, total, confirm }: ActionInput<'setOutsideTotal'>,
): Notice {
  const name = displayName(sitting.player(playerId));
  const seat = sitting.file.seats.get(playerId, gameId) ?? refuse('out-of-date');
  const { top, ending, game } = sitting.gameReport(gameId);
  const aboveTop = total !== null && total > top && (ending !== null || game.outsideTop !== null);
  askFirst(confirm, [
    ...(total !== null && !seat.outside && sitting.hasSlips(gameId, playerId)
      ? [notice('ask.total-over-slips', { name })]
      : []),
    ...(aboveTop ? [notice('ask.above-top', { score: total, top })] : []),
  ]);
  const outside = total === null ? null : { solos: 0, warnings: 0, zeros: 0, ...seat.outside, total };
  sitting.file.seats.put({ ...seat, outside });
  return notice('did.outside-total', { name, total: total ?? '–' });
}
