import { dialog, Menu, type MenuItemConstructorOptions } from 'electron';
import type { Translator } from '#shared/messages/translator';
import { EXTENSION } from '../store/event-file';

async function chooseEvent({ t }: Translator, open: (path: string) => void): Promise<void> {
  const filters = [{ name: t('menu.events'), extensions: [EXTENSION.slice(1)] }];
  const [path] = (await dialog.showOpenDialog({ properties: ['openFile'], filters })).filePaths;
  if (path) open(path);
}

/** It has no Undo or Redo: those keys belong to the desk. */
export function installMenu(translator: Translator, open: (path: string) => void): void {
  const { t } = translator;
  const template: MenuItemConstructorOptions[] = [
    ...(process.platform === 'darwin' ? [{ role: 'appMenu' } as const] : []),
    {
      label: t('menu.file'),
      submenu: [
        {
          label: t('home.open'),
          accelerator: 'CmdOrCtrl+O',
          click: () => void chooseEvent(translator, open),
        },
        { label: t('menu.quit'), role: 'quit' },
      ],
    },
    {
      label: t('menu.edit'),
      submenu: (['cut', 'copy', 'paste', 'selectAll'] as const).map((role) => ({
        label: t(`menu.${role}`),
        role,
      })),
    },
    {
      label: t('menu.view'),
      submenu: (['zoomIn', 'zoomOut', 'resetZoom', 'togglefullscreen'] as const).map((role) => ({
        label: t(`menu.${role}`),
        role,
      })),
    },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}
