import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];
const ON_MAC = ['Chromium', 'Google Chrome', 'Microsoft Edge'].map(
  (name) => `/Applications/${name}.app/Contents/MacOS/${name}`,
);
const ON_WINDOWS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap((folder) =>
  ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((file) =>
    join(process.env[folder] ?? '', file),
  ),
);
const ON_PATH = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => COMMANDS.map((name) => join(folder, name)));

export const browserPath = [process.env.RELIQUAT_BROWSER, ...ON_PATH, ...ON_MAC, ...ON_WINDOWS].find(
  (path) => path && existsSync(path),
);

export const launchBrowser = () =>
  chromium.launch({ executablePath: browserPath, args: ['--disable-gpu', '--disable-quic'] });
