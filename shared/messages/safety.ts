import type { Texts } from './entry';

const STAGE = [
  '{move, plural, =0 {avant le premier coup} other {partie {game}, coup {move}}}',
  '{move, plural, =0 {before the first move} other {game {game}, move {move}}}',
];

export const SAFETY_TEXTS = {
  'not-saved': [
    'NON ENREGISTRÉ : {reason, select, full {le disque est plein} locked {le fichier ou son dossier est protégé en écriture} busy {un autre programme occupe le fichier} elsewhere {ce fichier est ouvert dans un autre Reliquat} gone {le fichier a disparu ou ne répond plus (clé USB retirée ?)} replaced {le fichier a été remplacé ou endommagé} other {le disque est plein, protégé, retiré ou occupé}}.',
    'NOT SAVED: {reason, select, full {the disk is full} locked {the file or its folder is read-only} busy {another program is holding the file} elsewhere {this file is open in another copy of Reliquat} gone {the file has vanished or does not answer (was a USB key pulled out?)} replaced {the file has been replaced or damaged} other {the disk is full, locked, removed or busy}}.',
  ],
  'event-too-large': [
    'Une rencontre est limitée à {most, number} {what, select, game {parties} move {coups par partie} word {décisions sur des mots} slip {bulletins} other {joueurs}}.',
    'An event is limited to {most, number} {what, select, game {games} move {moves a game} word {rulings on words} slip {slips} other {players}}.',
  ],
  'backup-failed': [
    'La sauvegarde dans {folder} a échoué ({cause}).',
    'The backup to {folder} failed ({cause}).',
  ],
  'backup-offered': [
    `Sa dernière sauvegarde date du {at, date, long} à {at, time, short} (${STAGE[0]}).`,
    `Its latest backup is of {at, date, long}, {at, time, short} (${STAGE[1]}).`,
  ],
  'no-backup': ['Ce fichier n’a pas de sauvegarde ici.', 'This file has no backup here.'],
  'job-cancelled': ['Interrompu.', 'Stopped.'],
  'ask.restore': [
    `Restaurer cette sauvegarde (${STAGE[0]}) ? L’état actuel est d’abord sauvegardé à son tour.`,
    `Restore this backup (${STAGE[1]})? The event as it stands is backed up first.`,
  ],
  'said.restored': [`Sauvegarde restaurée : ${STAGE[0]}.`, `Backup restored: ${STAGE[1]}.`],
  'said.saved-elsewhere': [
    'La rencontre s’enregistre désormais dans {folder}.',
    'The event is now saved in {folder}.',
  ],
  'said.saving-again': ['L’enregistrement fonctionne de nouveau.', 'Saving works again.'],
  'safety.title': ['Fichier et sauvegardes', 'File and backups'],
  'safety.intact': [
    'Ce qui était déjà enregistré est conservé ; rien de plus n’est accepté pour l’instant.',
    'What was saved before is safe; nothing more is accepted until this is mended.',
  ],
  'safety.elsewhere': ['Enregistrer ailleurs…', 'Save elsewhere…'],
  'safety.elsewhereAbout': [
    'La rencontre entière est copiée dans le dossier choisi, et continue là.',
    'The whole event is copied to the folder that you choose, and carries on there.',
  ],
  'safety.retry': ['Réessayer', 'Try again'],
  'safety.download': ['Télécharger une copie', 'Download a copy'],
  'safety.file': ['Enregistré à chaque action dans', 'Saved at every action in'],
  'safety.backups': ['Sauvegardes', 'Backups'],
  'safety.backupsAbout': ['Une après chaque coup, dans', 'One after each move, in'],
  'safety.stage': [
    '{move, plural, =0 {Avant le premier coup} other {Partie {game}, coup {move}}}',
    '{move, plural, =0 {Before the first move} other {Game {game}, move {move}}}',
  ],
  'safety.when': ['{at, date, medium}, {at, time, medium}', '{at, date, medium}, {at, time, medium}'],
  'safety.restore': ['Restaurer', 'Restore'],
  'safety.openBackup': ['Ouvrir la sauvegarde', 'Open the backup'],
  'safety.second': ['Second dossier de sauvegarde', 'Second backup folder'],
  'safety.secondAbout': [
    'Sur une clé USB, les sauvegardes survivent à une panne de l’ordinateur.',
    'On a USB key, the backups are safe even if the computer fails.',
  ],
  'safety.noSecond': ['Ne plus l’utiliser', 'Stop using it'],
  'safety.choose': ['Choisir…', 'Choose…'],
  'safety.log': ['Journal des erreurs', 'Error log'],
  'place.app': ['Dossier de Reliquat', 'Reliquat’s own folder'],
  'place.documents': ['Mes documents', 'My documents'],
  'place.drive': ['Clé ou disque', 'Key or drive'],
  'place.ask': ['Autre dossier…', 'Another folder…'],
  'job.cancel': ['Interrompre', 'Stop'],
} satisfies Texts;
