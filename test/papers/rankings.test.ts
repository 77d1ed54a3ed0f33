import { expect, test } from 'vitest';
import { printSeason } from '#main/papers/print';
import { pdfPages, pdfText } from '../support/pdf';
import { linesOf, numbered, pagesOf, sampleReport, sampleSeason, scored } from './samples';

/** The top is 198. The first player has a solo on move 1, and the next two tie. */
const GAME = scored([
  [108, 68, 22],
  [100, 68, 22],
  [100, 68, 22],
  [0, 30, 10],
]);
const FOUR = numbered(4, (id) => ({
  series: id % 2 ? '4A' : 'S',
  team: id < 3 ? 'Sample North' : 'Sample South',
}));
const standings = (lines) => lines.filter((line) => line.includes('Sample'));

test('a ranking shares ranks, and gives total, deficit, percentage, solos, warnings and zeros', async () => {
  expect(standings(await linesOf(sampleReport(FOUR, [GAME]), 'ranking'))).toEqual([
    '1 Sample 1 4A 208 +10 105.05 1 0 0',
    '2 Sample 2 S 190 −8 95.96 0 0 0',
    '2 Sample 3 4A 190 −8 95.96 0 0 0',
    '4 Sample 4 S 40 −158 20.20 0 0 1',
  ]);
});

test('the overall ranking gives each game, an absence, and the next table', async () => {
  const second = { ...GAME, seat: ({ id }) => (id === 4 ? null : {}) };
  const report = sampleReport(FOUR, [GAME, second, { seat: ({ id }) => ({ table: 50 - id }) }]);
  const lines = await linesOf(report, 'ranking', { language: 'fr' });
  expect(lines).toContain('Classement général');
  expect(lines).toContain('Top 198 198 396');
  expect(lines).toContain('1 Sample 1 4A 208 208 416 +20 105,05 2 0 0 49');
  expect(lines).toContain('4 Sample 4 S 40 – 40 −356 10,10 0 0 1 46');
  expect(await linesOf(report, 'ranking', { game: 1 })).toContain('1 Sample 1 4A 208 +10 105.05 1 0 0');
});

test('a small field has its clubs under the names, in larger type; a large one beside them', async () => {
  const linesFor = (count) => {
    const players = numbered(count, (id) => ({
      name: `Sample Marie-Françoise ${id}`,
      club: 'Amicale du Val-Fleuri',
      category: 'Vermeil',
    }));
    return linesOf(sampleReport(players, [GAME]), 'ranking');
  };
  expect(await linesFor(8)).toContain('Amicale du Val-Fleuri · Vermeil');
  expect(await linesFor(30)).toContainEqual(expect.stringContaining('Françoise 1 Vermeil Amicale'));
});

test('a ranking is provisional only while a slip is unmarked', async () => {
  const open = scored([[108, 68, null]], { stopped: null });
  const lines = await linesOf(sampleReport(numbered(1), [open]), 'ranking');
  expect(lines.join()).toMatch(/PROVISIONAL.*Game 1 under way, after move 3/);
  expect((await linesOf(sampleReport(FOUR, [GAME]), 'ranking')).join()).not.toContain('PROVISIONAL');
});

test('an excluded player comes last, with no rank and no figure', async () => {
  const players = numbered(4, (id) => ({ excluded: id === 1 }));
  expect(standings(await linesOf(sampleReport(players, [GAME]), 'ranking')).at(-1)).toBe(
    '– Sample 1 Excluded',
  );
});

test('a filtered ranking says so, and ranks those players among themselves', async () => {
  const lines = await linesOf(sampleReport(FOUR, [GAME]), 'ranking', {
    only: { facet: 'series', value: 'S' },
  });
  expect(lines.join()).toContain('Series: S');
  expect(standings(lines).map((line) => line.slice(0, 10))).toEqual(['1 Sample 2', '2 Sample 4']);
});

test('a mort subite is ranked by the move of going out, and says which', async () => {
  const rows = [[108, 68, 20], [108, 68, 22], [50]];
  const lines = await linesOf(sampleReport(numbered(3), [scored(rows, { kind: 'sudden-death' })]), 'ranking');
  expect(standings(lines)).toEqual([
    '1 Sample 2 Winner 198 1 0 0',
    '2 Sample 1 Out on move 3 196 0 0 0',
    '3 Sample 3 Out on move 1 50 0 0 0',
  ]);
});

test('a play-off parts equal totals, and shows how', async () => {
  const seat = ({ id }) => (id === 2 || id === 3 ? {} : null);
  const playOff = scored([[], [108, 60], [108, 68, 22]], { kind: 'play-off', seat });
  expect(standings(await linesOf(sampleReport(FOUR, [GAME, playOff]), 'ranking')).slice(1, 3)).toEqual([
    '2 Sample 3 4A 190 −8 95.96 Winner 0 0 0',
    '3 Sample 2 S 190 −8 95.96 Out on move 2 0 0 0',
  ]);
});

test('totals typed in from elsewhere are ranked against their own top', async () => {
  const seat = ({ id }) => ({ outside: { total: 800 + id, solos: 0, warnings: 1, zeros: 2 } });
  const lines = await linesOf(sampleReport(numbered(2), [{ outsideTop: 1000, seat }]), 'ranking');
  expect(lines).toContain('1 Sample 2 802 −198 80.20 0 1 2');
});

test('each series has its own ranking, the strongest first', async () => {
  const lines = await linesOf(sampleReport(FOUR, [GAME]), 'categories', { facet: 'series' });
  expect(lines.filter((line) => /^Series|Sample/.test(line)).map((line) => line.slice(0, 10))).toEqual([
    'Series: S',
    '1 Sample 2',
    '2 Sample 4',
    'Series: 4A',
    '1 Sample 1',
    '2 Sample 3',
  ]);
});

test('a category that runs over a page is named again', async () => {
  const pages = await pagesOf(sampleReport(numbered(50), [GAME]), 'categories');
  expect(pages[1]).toContain('No category (continued)');
});

test('a team’s line sums its members’, who follow it', async () => {
  expect(standings(await linesOf(sampleReport(FOUR, [GAME]), 'teams')).slice(0, 4)).toEqual([
    '1 Sample North 398 +2 100.51',
    'Sample 1 208 +10 105.05',
    'Sample 2 190 −8 95.96',
    '2 Sample South 230 −166 58.08',
  ]);
});

test('the season shows results that do not count in brackets, and no rank below the minimum', async () => {
  const text = await pdfText(await printSeason(sampleSeason(numbered(3), 3), { language: 'fr', size: 'A4' }));
  expect(text).toContain('Saison 2025–2026');
  expect(text).toContain('1 Sample 1 94,50 3 95,00 94,75 (94,50)');
  expect(text).toContain('– Sample 3 92,50 3 93,00 92,75 –');
});

test('a long season goes on over further pages, each event once, with the names on each', async () => {
  const pages = await pdfPages(
    await printSeason(sampleSeason(numbered(3), 45), { language: 'en', size: 'Letter' }),
  );
  expect(pages.length).toBeGreaterThan(1);
  for (const page of pages) expect(page).toContain('1 Sample 1 94.50 45');
  expect(pages.join().match(/\d\d\/\d\d/g)).toHaveLength(45);
});
