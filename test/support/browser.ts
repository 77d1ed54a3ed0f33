import { expect, onTestFinished, test } from 'vitest';
import { browserPath, launchBrowser } from './chromium';
import { serve } from './process';
import { hasData } from './reference-data';
import { scratch } from './scratch';

/**
 * A test with a real browser and the real server. Its body gets `folder`, `start(...args)` for a server
 * on that folder's data, and `open(address, options)` for a page on a device of its own.
 * It fails on any error in a page.
 */
export function browserTest(name, body, { needsData = false } = {}) {
  test(name, async (context) => {
    if (!browserPath && process.env.CI) throw new Error('CI must have a browser');
    context.skip(!browserPath, 'no Chromium, Chrome or Edge was found; RELIQUAT_BROWSER can name one');
    context.skip(needsData && !hasData, 'the reference data (../shared/data) is absent');
    const folder = scratch();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const errors = [];

    const start = async (...args) => {
      const server = await serve(folder.at('data'), ...args);
      onTestFinished(server.kill);
      return server;
    };
    const open = async (address, options = {}) => {
      const device = await browser.newContext({
        locale: 'en-GB',
        viewport: { width: 1366, height: 768 },
        ...options,
      });
      const page = await device.newPage();
      page.setDefaultTimeout(30_000);
      page.on('pageerror', (error) => errors.push(error.message));
      page.on('console', (message) => {
        // A refusal and a lost connection are logged as failed loads, and are no fault.
        if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
          errors.push(message.text());
      });
      await page.goto(address);
      return page;
    };
    await body({ folder, start, open });
    expect(errors).toEqual([]);
  });
}

export const textOf = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join('\n').replaceAll('\u00a0', ' '));

/** The bytes of the file that `act` makes the page save. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent('download'), act()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
}

export async function chooseFile(page, button, path) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button.click()]);
  await chooser.setFiles(path);
}
