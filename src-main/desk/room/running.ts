/** The referee's side of the room. */
import { randomUUID } from 'node:crypto';
import type { Input } from '#shared/api/calls';
import type { Access, RoomView } from '#shared/api/room';
import { displayName } from '#shared/event/records';
import { refuse } from '#shared/notice';
import { editEvent } from '../actions/games';
import type { Office } from '../office';
import { liveGame } from './public-game';
import { stationView } from './stations';

export function roomView(office: Office): RoomView {
  const { sitting, room } = office;
  const { game, open: move } = liveGame(office);
  const seats = room.settings.phones ? sitting.seats(game.id) : [];
  room.admit(seats.map(({ playerId }) => playerId));
  const { open, phones, show, message, projector, stations, players } = room.settings;
  const access = (code: string): Access => ({ code, connected: room.isConnected(code) });
  return {
    ...{ open, phones, show, message },
    addresses: office.door?.addresses() ?? [],
    projector: access(projector),
    stations: stations.map((station) => {
      const { code, name, from, to } = station;
      const double = stations.some((other) => other !== station && other.from <= to && other.to >= from);
      const behind = stationView(office, { kind: 'station', ...station }).moves.reduce(
        (sum, { missing }) => sum + missing,
        0,
      );
      return { ...access(code), name, from, to, double, behind };
    }),
    players: seats.map(({ playerId, table }) => {
      const handedIn =
        move !== null && sitting.file.slips.get(playerId, move.move.id)?.entry.kind === 'written';
      return { ...access(players[playerId]!), name: displayName(sitting.player(playerId)), table, handedIn };
    }),
  };
}

export async function setRoom(office: Office, changes: Input<'setRoom'>): Promise<void> {
  office.room.update(changes);
  await office.door?.follow();
}

/** A station's block is also a corrector's block for the average (§5.9) and for the seating papers. */
export function addStation(office: Office, { name, from, to, confirm }: Input<'addStation'>): void {
  if (to < from) refuse('bad-tables', { text: `${from}-${to}` });
  const { room } = office;
  const { stations } = room.settings;
  const second = stations.some((other) => other.from <= to && other.to >= from);
  if (!second)
    office.act((sitting) => editEvent(sitting, { blocks: [...sitting.event.blocks, from], confirm }));
  room.update({
    stations: [...stations, { id: randomUUID().slice(0, 8), code: room.newCode(), name, from, to }],
  });
}

export function revoke({ room }: Office, { code }: Input<'revoke'>): void {
  const { projector, stations, players } = room.settings;
  const renewed = (old: string): string => (old === code ? room.newCode() : old);
  room.update({
    projector: renewed(projector),
    stations: stations.filter((station) => station.code !== code),
    players: Object.fromEntries(Object.entries(players).map(([id, old]) => [id, renewed(old)])),
  });
}
