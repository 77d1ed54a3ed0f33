/** The Electron shell: it starts the same core as `reliquat serve`, and shows it in a window. */
import { resolve } from 'node:path';
import { app, BrowserWindow, dialog, powerSaveBlocker, session } from 'electron';
import { languageOf, Translator } from '#shared/messages/translator';
import { Refused } from '#shared/notice';
import { Office } from '../desk/office';
import { WORKER_JOBS } from '../desk/worker-jobs';
import { startServer } from '../server/server';
import { EXTENSION } from '../store/event-file';
import { installMenu } from './menu';
import { denyPermissions, openWindow } from './window';

const office = new Office({
  dataFolder: app.commandLine.getSwitchValue('data') || undefined,
  jobs: WORKER_JOBS,
});

function translator(): Translator {
  return new Translator(office.language ?? languageOf(app.getLocale()));
}

function report(error: unknown): void {
  dialog.showErrorBox(
    'Reliquat',
    error instanceof Refused ? error.notices.map(translator().say).join('\n') : String(error),
  );
}

function open(path: string): void {
  try {
    office.goTo(path);
  } catch (error) {
    report(error);
  }
}

function openNamed(args: readonly string[], folder: string): void {
  const file = args.find((arg) => arg.endsWith(EXTENSION) && !arg.startsWith('-'));
  if (file) open(resolve(folder, file));
}

/** The display stays awake while an event is open, and the menu follows the language. */
function followOffice(): void {
  let blocker: number | null = null;
  let language = '';
  const update = (): void => {
    if (office.openPath !== null) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
    const current = translator();
    if (current.language !== language) installMenu(current, open);
    ({ language } = current);
  };
  office.watch((playerIds) => playerIds || update());
  update();
}

async function start(): Promise<void> {
  denyPermissions(session.defaultSession);
  office.resume();
  openNamed(process.argv, process.cwd());
  followOffice();
  openWindow((await startServer(office)).address);
}

if (app.requestSingleInstanceLock()) {
  // Never `await` this at the top level of a module: Electron would wait for the module, and hang.
  const started = app.whenReady().then(start);
  started.catch((error: unknown) => {
    report(error);
    app.exit(1);
  });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void started.then(() => open(path));
  });
  app.on('second-instance', (_, args, folder) => {
    openNamed(args, folder);
    const [window] = BrowserWindow.getAllWindows();
    if (window?.isMinimized()) window.restore();
    window?.focus();
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', () => office.close());
} else app.quit();
