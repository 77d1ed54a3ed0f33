// Takes the place of the `electron` module, so that the packaged entry point runs under plain Node. The
// desk's window prints the address that it was asked to load; any other call does nothing.
const nothing = new Proxy(function () {}, { get: () => nothing, apply: () => nothing });

const answering = (answers) => new Proxy(answers, { get: (own, name) => own[name] ?? nothing });

export const app = answering({
  requestSingleInstanceLock: () => true,
  whenReady: async () => {},
  getLocale: () => 'fr',
  exit: process.exit,
});

export const dialog = answering({ showErrorBox: console.error });

export function BrowserWindow() {
  return answering({ loadURL: async (address) => console.log(address) });
}

export {
  nothing as Menu,
  nothing as powerSaveBlocker,
  nothing as screen,
  nothing as session,
  nothing as shell,
};
