/** The Electron shell: it starts the same core as `reliquat serve`, and shows it in a window. */
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, powerSaveBlocker, session, shell } from 'electron';
import { languageOf, Translator } from '#shared/messages/translator';
import { Refused } from '#shared/notice';
import { Office } from '../desk/office';
import { backupsWritten } from '../desk/safety/backup-rota';
import { WORKER_JOBS } from '../desk/worker-jobs';
import { startServer } from '../server/server';
import { outliveErrors, spareMemory } from '../server/upkeep';
import { EXTENSION } from '../store/event-file';
import { Dialogs, showError } from './dialogs';
import { installMenu, type MenuCommands } from './menu';
import { setUpSession } from './session';
import { bringForward, Windows } from './windows';

const dataFolder = process.argv.find((arg) => arg.startsWith('--data='))?.slice('--data='.length);

/** Set once this copy knows that it is the only one. */
let running: Office | undefined;

function translator(): Translator {
  return new Translator(running?.language ?? languageOf(app.getLocale()));
}

function open(office: Office, path: string | null): void {
  try {
    if (path !== null) office.goTo(path);
  } catch (error) {
    if (office.openPath !== null || !(error instanceof Refused)) return showError(translator(), error);
    // The first screen tells it, and offers a backup where there is one.
    office.notResumed = [...error.notices];
    office.changed();
  }
}

function eventNamed(args: readonly string[], folder: string): string | null {
  const file = args.find((arg) => arg.toLowerCase().endsWith(EXTENSION) && !arg.startsWith('-'));
  return file === undefined ? null : resolve(folder, file);
}

/** The display stays awake while an event is open, and the menu follows the language. */
function follow(office: Office, commands: MenuCommands): void {
  let blocker: number | null = null;
  let language = '';
  const update = (): void => {
    if (office.openPath !== null) blocker ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (blocker !== null) {
      powerSaveBlocker.stop(blocker);
      blocker = null;
    }
    const current = translator();
    if (current.language !== language) installMenu(current, commands);
    ({ language } = current);
  };
  office.watch((playerIds) => playerIds || update());
  update();
}

/** Gives the means to show an event that the system hands us later. */
async function start(): Promise<(path: string | null) => void> {
  const office = (running = new Office({ dataFolder, jobs: WORKER_JOBS }));
  outliveErrors(office);
  spareMemory();
  const named = eventNamed(process.argv, process.cwd());
  if (named === null) office.resume();
  else open(office, named);
  const windows = new Windows((await startServer(office)).address);
  const dialogs = new Dialogs(windows.desk, translator);
  office.chooseFolder = () => dialogs.chooseFolder();
  setUpSession(session.defaultSession, dialogs);
  follow(office, {
    open: async () => open(office, await dialogs.chooseEvent()),
    manual: () => windows.showManual(`/manual/${translator().language}/`),
    'data-folder': () => shell.openPath(office.folder.path),
    log: () => dialogs.showLog(office.folder.log.path),
    about: () => dialogs.about(),
  });
  windows.desk.on('closed', () => app.quit());
  return (path) => {
    open(office, path);
    bringForward(windows.desk);
  };
}

if (dataFolder) {
  // One copy runs for each `userData` folder, and so for each data folder.
  const own = join(resolve(dataFolder), 'window');
  mkdirSync(own, { recursive: true });
  app.setPath('userData', own);
}

if (app.requestSingleInstanceLock()) {
  // Never `await` this at the top level of a module: Electron would wait for the module, and hang.
  const started = app
    .whenReady()
    .then(start)
    .catch((error: unknown) => {
      showError(translator(), error);
      app.exit(1);
    });
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void started.then((show) => show?.(path));
  });
  app.on(
    'second-instance',
    (_, args, folder) => void started.then((show) => show?.(eventNamed(args, folder))),
  );
  app.once('will-quit', (event) => {
    event.preventDefault();
    running?.close();
    void backupsWritten().then(() => app.exit());
  });
} else app.quit();
