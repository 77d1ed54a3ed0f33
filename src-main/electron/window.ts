import { BrowserWindow, type Session } from 'electron';

/** A sandboxed window with no preload and no Node, held to our own origin. */
export function openWindow(address: string): BrowserWindow {
  const { origin } = new URL(address);
  const window = new BrowserWindow({
    width: 1366,
    height: 768,
    minWidth: 1024,
    minHeight: 600,
    show: false,
    backgroundColor: '#f7f2e6',
    webPreferences: {
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // The clock must keep time, and sound, behind another window.
      backgroundThrottling: false,
    },
  });
  window.webContents.on('will-navigate', (event) => {
    if (new URL(event.url).origin !== origin) event.preventDefault();
  });
  window.webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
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
