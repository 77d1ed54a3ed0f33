/** The hardest racks at the desk: the built app, just launched, on a board that whole racks have opened up. */
import { spread, timed } from './figures';
import { inScratch, withCore } from './solver-core';

const LAUNCHES = 7;
const GAMES = [
  { formula: 'normal', openers: ['AEILNRT', 'EEIMNRS', 'ADEOPRU', 'CEILOST'], rack: 'AERST??' },
  { formula: '7-8-9', openers: ['AEEILNRST', 'ACEIMNORT', 'ADEEIPRSU'], rack: 'AEINRST??' },
] as const;

export async function benchHardRacksAtDesk(): Promise<void> {
  const rows: Record<string, Record<string, number | string>> = {};
  for (const { formula, openers, rack } of GAMES) {
    const launch = (): Promise<{ plays: number; top: number; search: number }> =>
      inScratch((folder) =>
        withCore(folder, async ({ call }) => {
          await call('createEvent', { name: 'Sample', formula, entrants: [{ name: 'Sample player' }] });
          for (const [index, tiles] of openers.entries()) {
            const moveId = index + 1;
            await call('giveRack', { gameId: 1, move: moveId, tiles });
            const { word, reference } = (await call('plays', { moveId })).plays[0]!;
            await call('retain', { moveId, word, reference, confirm: true });
          }
          const moveId = openers.length + 1;
          let plays = 0;
          const top = await timed(async () => {
            await call('giveRack', { gameId: 1, move: moveId, tiles: rack });
            await call('desk', { gameId: 1 });
            plays = (await call('plays', { moveId })).count!;
          });
          const search = await timed(() => call('plays', { moveId, search: 'ZZZ' }));
          return { plays, top, search };
        }),
      );
    const runs = [];
    while (runs.length < LAUNCHES) runs.push(await launch());
    rows[rack] = {
      plays: runs[0]!.plays,
      'rack to top': spread(runs.map(({ top }) => top)),
      'a search that finds nothing': spread(runs.map(({ search }) => search)),
    };
  }
  console.log(
    'Solver: milliseconds through the API of the built app, with its practice list: median / worst launch',
  );
  console.table(rows);
}
