/** Making and opening events. */
import type { Input, Reply } from '#shared/api/calls';
import type { Home } from '#shared/api/views';
import { isoDate } from '#shared/event/dates';
import { PRESETS } from '#shared/event/scoring-rules';
import { FRENCH } from '#shared/game/french';
import { Translator } from '#shared/messages/translator';
import { refuse } from '#shared/notice';
import { EventFile } from '../store/event-file';
import { writeWhole } from '../store/files';
import { addGame } from './actions/games';
import { addPlayers } from './actions/players';
import { keyOf } from './club';
import { bytesOf } from './handlers';
import { inFile } from './inputs';
import { createEventFile } from './new-event';
import type { Office } from './office';
import { chooseList, defaultList, rulesetInUse, rulesetNamed, shelfOf } from './rulesets/resolve';
import { withBackupOffered } from './safety/recovery';
import { fillSample, SAMPLE_UID } from './sample';

export function homeView(office: Office): Home {
  const { folder, club, openPath } = office;
  return {
    preferences: folder.settings.get().preferences,
    openKey: openPath && office.sitting.event.uid,
    folder: folder.eventsFolder,
    events: openPath ? [] : club.events(),
    troubles: office.troubles,
    notResumed: office.notResumed,
  };
}

export function createEvent(
  office: Office,
  { name, date: given, preset, entrants, ruleset, ...settings }: Input<'createEvent'>,
): void {
  const { folder, around } = office;
  const rules = rulesetNamed(office, ruleset);
  const date = given ?? isoDate(around.now());
  const path = folder.newEventPath(`${date} ${name}`);
  const basics = {
    name,
    date,
    rules,
    scoring: PRESETS[preset],
    lexicon: defaultList(office, rules).info,
  };
  createEventFile(path, basics, folder, around, (sitting) => {
    addGame(sitting, { ...settings, seating: 'same' });
    if (entrants.length > 0) addPlayers(sitting, { gameId: sitting.file.games.list()[0]!.id, entrants });
  });
  office.goTo(path);
  shelfOf(office).usual = rules.id;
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
  try {
    EventFile.open(name, bytes).close();
  } catch (error) {
    throw withBackupOffered(office.folder, error);
  }
  const path = office.folder.newEventPath(name.replace(/\.\w+$/, ''));
  writeWhole(path, bytes);
  office.goTo(path);
}

/** An imported list also becomes the one for its ruleset's new events. */
export async function importWords(
  office: Office,
  { file, ruleset }: Input<'importWords'>,
): Promise<Reply<'importWords'>> {
  const [name, bytes] = [file.name, bytesOf(file)];
  const rules = rulesetInUse(office, ruleset);
  const { info, said } = await inFile(name, () => office.around.lexicons.add(rules, name, bytes));
  chooseList(office, rules, info.fingerprint);
  return { said: [said], fingerprint: info.fingerprint };
}
