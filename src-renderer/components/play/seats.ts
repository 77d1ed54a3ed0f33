import type { TableView } from '#shared/api/table';
import type { TableSeat } from '#shared/table/game';
import { t } from '../../lib/language';

/** A seat that is given no name goes by its number. */
export function seatName({ name, computer }: TableSeat, at: number): string {
  return name.trim() || t(computer ? 'table.computerN' : 'table.playerN', { n: at + 1 });
}

export function peopleOf({ setup }: TableView): number[] {
  return setup.seats.flatMap(({ computer }, seat) => (computer ? [] : [seat]));
}

export function nameOf({ setup }: TableView, seat: number): string {
  return setup.seats[seat]?.name ?? '';
}
