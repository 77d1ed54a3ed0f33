/** Adds up one game: averages (§5.9), solos (§3.5), the cost of warnings (§5.9) and mort subite (§3.8.3). */
import type { EventRecord, Game, Seat, Slip } from '#shared/event/records';
import type { Cell, GameResult } from '#shared/event/results';
import { isOriginal } from '../duplicate/timing';

export interface TallyInput {
  event: Pick<EventRecord, 'scoring' | 'blocks'>;
  game: Game;
  seats: readonly Seat[];
  /** For each played move, in order: its slips by player. */
  slips: readonly ReadonlyMap<number, Slip>[];
  excluded: ReadonlySet<number>;
}

export function sitsFor(seat: Seat, move: number): boolean {
  return seat.outside === null && move >= seat.fromMove && move <= (seat.untilMove ?? Infinity);
}

export function cellOf(slip: Slip | undefined, present: boolean): Cell {
  if (!present || !slip) {
    return { state: present ? 'unmarked' : 'away', points: 0, solo: false, entry: null, verdict: null };
  }
  const { entry, verdict } = slip;
  const state = entry.kind === 'absent' && !slip.overruling ? 'absent' : 'marked';
  return { state, points: verdict.points, solo: false, entry, verdict };
}

function isOpen({ state, verdict }: Cell): boolean {
  return state === 'unmarked' || verdict?.question != null;
}

interface Row {
  result: GameResult;
  cell: Cell;
}

function payAverages(rows: readonly Row[], blocks: readonly number[]): void {
  const blockOf = ({ result }: Row): number =>
    blocks.filter((first) => first <= (result.seat.table ?? 0)).length;
  for (const row of rows.filter(({ cell }) => cell.verdict?.average)) {
    const others = rows.filter(
      (other) => other.cell.verdict?.average === false && blockOf(other) === blockOf(row),
    );
    const sum = others.reduce((total, { cell }) => total + cell.points, 0);
    row.cell.points = Math.min(row.cell.points, Math.floor(sum / Math.max(1, others.length)));
  }
}

function soloOf(rows: readonly Row[]): Row | undefined {
  const gross = ({ cell }: Row): number => (cell.verdict?.average ? cell.points : (cell.verdict?.gross ?? 0));
  const best = rows.reduce((most, row) => Math.max(most, gross(row)), 0);
  const leaders = rows.filter((row) => gross(row) === best);
  return best > 0 && rows.length > 1 && leaders.length === 1 && !leaders[0]!.cell.verdict?.average
    ? leaders[0]
    : undefined;
}

function emptyResult(seat: Seat): GameResult {
  const counts = { solos: 0, warnings: 0, penalties: 0, zeros: 0, open: 0 };
  const sums = { subtotal: seat.outside?.total ?? 0, soloPoints: 0, warningPoints: 0, total: 0 };
  return { seat, cells: [], outAt: null, ...counts, ...sums, ...seat.outside };
}

export function tallyGame({ event, game, seats, slips, excluded }: TallyInput): GameResult[] {
  const { scoring } = event;
  const results = seats.map(emptyResult);
  const here = results.filter(({ seat }) => seat.outside === null);
  const field = here.filter(({ seat }) => !excluded.has(seat.playerId)).length;
  const soloBonus = game.kind === 'normal' && field >= scoring.soloMinPlayers ? scoring.soloBonus : 0;
  const free = isOriginal(game) ? scoring.freeWarningsOriginal : scoring.freeWarnings;
  let settled = true;

  for (const [index, ofMove] of slips.entries()) {
    const everyone = here.map((result) => {
      const present =
        sitsFor(result.seat, index + 1) && result.outAt === null && !excluded.has(result.seat.playerId);
      const cell = cellOf(ofMove.get(result.seat.playerId), present);
      result.cells.push(cell);
      return { result, cell };
    });
    const rows = everyone.filter(({ cell }) => cell.state !== 'away');
    payAverages(rows, event.blocks);
    const complete = !rows.some(({ cell }) => isOpen(cell));
    const solo = complete ? soloOf(rows) : undefined;
    if (solo) solo.cell.solo = true;

    const net = everyone.map(({ result, cell }) => {
      result.subtotal += cell.points;
      result.solos += Number(cell.solo);
      result.warnings += cell.verdict?.warnings ?? 0;
      result.penalties += Number(cell.verdict?.sanction === 'penalty');
      result.zeros += Number(cell.verdict?.sanction === 'zero');
      result.open += Number(isOpen(cell));
      const before = result.warningPoints;
      result.warningPoints = Math.max(0, result.warnings - free) * scoring.warningCost;
      result.soloPoints = result.solos * soloBonus;
      result.total = result.subtotal + result.soloPoints - result.warningPoints;
      return cell.points - (result.warningPoints - before);
    });

    // Nobody goes out on a move until it, and every move before it, is fully marked.
    settled &&= complete;
    if (game.kind === 'normal' || !settled) continue;
    const best = everyone.reduce(
      (most, { result }, at) => Math.max(most, result.outAt ? most : net[at]!),
      -Infinity,
    );
    for (const [at, { result }] of everyone.entries()) if (net[at]! < best) result.outAt ??= index + 1;
  }
  return results;
}
