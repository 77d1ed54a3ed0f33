/** What each of the referee's calls about the room does. */
import type { ROOM_COMMANDS, ROOM_QUERIES } from '#shared/api/room';
import { unzippedEvent } from '../../exchange/gzip';
import { mergeCopy } from '../actions/copies';
import { download, type Handlers, importing, quietly } from '../handlers';
import { addStation, removeStation, revoke, roomView, setRoom, tableCodes } from './running';

export const ROOM_HANDLERS: Handlers<typeof ROOM_QUERIES & typeof ROOM_COMMANDS> = {
  room: roomView,
  tableCodes: async (office, input) => download(await tableCodes(office, input)),
  setRoom: async (office, changes) => {
    await setRoom(office, changes);
    return { said: [] };
  },
  addStation: quietly(addStation),
  removeStation: quietly(removeStation),
  revoke: quietly(revoke),
  mergeCopy: importing(
    async (bytes, { file }) => unzippedEvent(bytes, file.name),
    (sitting, bytes, { file }) => mergeCopy(sitting, file.name, bytes),
  ),
};
