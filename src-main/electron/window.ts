import { BrowserWindow, type BrowserWindowConstructorOptions, screen, type Session } from 'electron';

const LOCKED_DOWN: BrowserWindowConstructorOptions['webPreferences'] = {
  sandbox: true,
  contextIsolation: true,
  nodeIntegration: false,
  spellcheck: false,
  // The clock must keep time, and sound, behind another window.
  backgroundThrottling: false,
};

/** Full screen on a display other than the desk's, where there is one. */
function projectorOptions(desk: BrowserWindow): BrowserWindowConstructorOptions {
  const { id } = screen.getDisplayMatching(desk.getBounds());
  const other = screen.getAllDisplays().find((display) => display.id !== id);
  const place = other ? { ...other.bounds, fullscreen: true } : { width: 1024, height: 768 };
  return { ...place, autoHideMenuBar: true, backgroundColor: '#14382f', webPreferences: LOCKED_DOWN };
}

/** The only window that a page may open is the projector's. */
function holdTo(origin: string, window: BrowserWindow): void {
  window.webContents.on('will-navigate', (event) => {
    if (new URL(event.url).origin !== origin) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(({ url }) => {
    const target = new URL(url);
    if (target.origin !== origin || target.pathname !== '/room') return { action: 'deny' };
    return { action: 'allow', overrideBrowserWindowOptions: projectorOptions(window) };
  });
  window.webContents.on('did-create-window', (child) => holdTo(origin, child));
}

/** A sandboxed window with no preload and no Node, held to our own origin. */
export function openWindow(address: string): BrowserWindow {
  const size = { width: 1366, height: 768, minWidth: 1024, minHeight: 600 };
  const window = new BrowserWindow({
    ...size,
    show: false,
    backgroundColor: '#f7f2e6',
    webPreferences: LOCKED_DOWN,
  });
  holdTo(new URL(address).origin, window);
  window.once('ready-to-show', () => {
    window.maximize();
    window.show();
  });
  void window.loadURL(address);
  return window;
}

export function denyPermissions(session: Session): void {
  session.setPermissionRequestHandler((_, permission, grant) => grant(permission === 'fullscreen'));
}
