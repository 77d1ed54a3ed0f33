/** Making and opening events. */
import { rmSync } from 'node:fs';
import type { Input, Reply } from '#shared/api/calls';
import type { Home } from '#shared/api/views';
import { isoDate } from '#shared/event/dates';
import { PRESETS } from '#shared/event/scoring-rules';
import { FRENCH } from '#shared/game/french';
import { Translator } from '#shared/messages/translator';
import { refuse, Refused } from '#shared/notice';
import { EventFile } from '../store/event-file';
import { writeWhole } from '../store/files';
import { addGame } from './actions/games';
import { addPlayers } from './actions/players';
import { keyOf } from './club';
import { bytesOf } from './handlers';
import { inFile } from './inputs';
import { createEventFile } from './new-event';
import type { Office } from './office';
import { fillSample, SAMPLE_UID } from './sample';

function defaultLexicon({ folder, around }: Office): Home['lexicons'][number] {
  const choices = around.lexicons.choices(FRENCH);
  return choices.find(({ choice }) => choice === folder.settings.get().lexicon) ?? choices[0]!;
}

export function homeView(office: Office): Home {
  const { folder, club, around, openPath } = office;
  return {
    preferences: folder.settings.get().preferences,
    openKey: openPath && keyOf(openPath),
    folder: folder.eventsFolder,
    events: openPath ? [] : club.events(),
    lexicons: around.lexicons.choices(openPath ? office.sitting.event.rules : FRENCH),
    defaultLexicon: defaultLexicon(office).choice,
  };
}

export function createEvent(
  office: Office,
  { name, date: given, preset, entrants, ...settings }: Input<'createEvent'>,
): void {
  const { folder, around } = office;
  const date = given ?? isoDate(around.now());
  const path = folder.newEventPath(`${date} ${name}`);
  const basics = {
    name,
    date,
    rules: FRENCH,
    scoring: PRESETS[preset],
    lexicon: defaultLexicon(office).info,
  };
  createEventFile(path, basics, folder, around, (sitting) => {
    addGame(sitting, { ...settings, seating: 'same' });
    if (entrants.length > 0) addPlayers(sitting, { gameId: sitting.file.games.list()[0]!.id, entrants });
  });
  office.goTo(path);
  office.club.savePeople(entrants);
}

export function openSample(office: Office, { language }: Input<'openSample'>): void {
  const { folder, around, club } = office;
  let path = club.pathOfEvent(SAMPLE_UID);
  if (!path) {
    const translator = new Translator(language);
    const name = translator.t('sample.name');
    const lexicon = around.lexicons.infoOf(FRENCH, 'practice');
    const basics = {
      uid: SAMPLE_UID,
      inSeason: false,
      name,
      date: isoDate(around.now()),
      rules: FRENCH,
      scoring: PRESETS.official,
      lexicon,
    };
    createEventFile((path = folder.newEventPath(name)), basics, folder, around, (sitting) =>
      fillSample(sitting, translator),
    );
  }
  office.goTo(path);
}

export function openEvent(office: Office, { key }: Input<'openEvent'>): void {
  office.goTo(office.folder.eventPaths().find((path) => keyOf(path) === key) ?? refuse('no-such-file'));
}

/** An event from elsewhere is copied into the data folder, and never over another. */
export function adoptEvent(office: Office, name: string, bytes: Uint8Array): void {
  const path = office.folder.newEventPath(name.replace(/\.\w+$/, ''));
  writeWhole(path, bytes);
  try {
    EventFile.open(path).close();
  } catch (error) {
    rmSync(path);
    throw error instanceof Refused
      ? new Refused(error.notices.map((each) => ({ ...each, at: { file: name } })))
      : error;
  }
  office.goTo(path);
}

/** An imported list also becomes the one for new events. */
export async function importWords(
  office: Office,
  { file }: Input<'importWords'>,
): Promise<Reply<'importWords'>> {
  const [name, bytes] = [file.name, bytesOf(file)];
  const rules = office.openPath ? office.sitting.event.rules : FRENCH;
  const { info, said } = await inFile(name, () => office.around.lexicons.add(rules, name, bytes));
  office.folder.settings.update((settings) => ({ ...settings, lexicon: info.fingerprint }));
  return { said: [said], fingerprint: info.fingerprint };
}
