/**
 * Starts the packaged program named on the command line, and drives its real windows through Chromium's
 * debugging port: the fuses shut Node's. Further arguments go to the program. Screenshots go to `release`.
 */
import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { scratchFolder, whileRunning } from './processes';
import { caller, refereeWholeGame } from './whole-game';

async function openFrom(desk: Page, path: string): Promise<Page> {
  const opened = desk.context().waitForEvent('page');
  await desk.evaluate(`void window.open(${JSON.stringify(path)})`);
  const page = await opened;
  await page.waitForURL(new URL(path, desk.url()).href);
  return page;
}

async function drive(context: BrowserContext): Promise<void> {
  const desk = context.pages()[0] ?? (await context.waitForEvent('page'));
  await desk.getByRole('button').first().waitFor();
  assert.equal(await desk.evaluate('typeof require + typeof process'), 'undefinedundefined');

  const cookie = (await context.cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  await refereeWholeGame(caller(new URL(desk.url()).origin, { cookie }));
  await desk.getByText('Sample evening').first().waitFor();

  const manual = await openFrom(desk, '/manual/fr/');
  await manual.getByRole('heading').first().waitFor();
  const projector = await openFrom(desk, '/room');
  await projector.locator('#app > *').first().waitFor();
  for (const [name, page] of Object.entries({ desk, manual, projector }))
    await page.screenshot({ path: `release/${name}.png` });
  console.log('The desk, the manual and the projector opened.');
}

const [program, ...args] = process.argv.slice(2);
assert.ok(program, 'Name the program to start.');
await whileRunning(
  [resolve(program), '--remote-debugging-port=0', `--data=${scratchFolder()}`, ...args],
  /ws:\/\/127\.0\.0\.1:\S+/,
  async (endpoint) => {
    const browser = await chromium.connectOverCDP(endpoint);
    await drive(browser.contexts()[0]!).finally(() => browser.close());
  },
);
