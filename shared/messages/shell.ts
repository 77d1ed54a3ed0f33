/** The desktop app's own menus and dialogs. */
import type { Texts } from './entry';

export const SHELL_TEXTS = {
  'bar.manual': ['Guide de l’arbitre', 'Referee’s guide'],
  'menu.open': ['Ouvrir une rencontre…', 'Open an event…'],
  'menu.data-folder': ['Montrer le dossier des données', 'Show the data folder'],
  'menu.hide': ['Masquer Reliquat', 'Hide Reliquat'],
  'menu.hideOthers': ['Masquer les autres', 'Hide others'],
  'menu.unhide': ['Tout afficher', 'Show all'],
  'menu.help': ['Aide', 'Help'],
  'menu.manual': ['Guide de l’arbitre', 'Referee’s guide'],
  'menu.log': ['Montrer le journal des erreurs', 'Show the error log'],
  'menu.about': ['À propos de Reliquat', 'About Reliquat'],
  'dialog.open': ['Ouvrir une rencontre', 'Open an event'],
  'dialog.open-button': ['Ouvrir', 'Open'],
  'dialog.folder': ['Choisir un dossier', 'Choose a folder'],
  'dialog.folder-button': ['Choisir', 'Choose'],
  'dialog.save-as': ['Enregistrer sous', 'Save as'],
  'dialog.save-button': ['Enregistrer', 'Save'],
  'dialog.kind': ['Fichier {kind}', '{kind} file'],
  'dialog.not-saved': [
    '{name} n’a pas été enregistré. Le disque est peut-être plein ou protégé : choisissez un autre dossier.',
    '{name} was not saved. The disk may be full or read-only: choose another folder.',
  ],
  'dialog.no-log': ['Aucune erreur n’a été notée.', 'No error has been logged.'],
  'about.text': [
    'Logiciel libre d’arbitrage, sous licence MIT.\n\nScrabble est une marque de ses propriétaires : Hasbro aux États-Unis et au Canada, Mattel ailleurs. Reliquat n’est lié ni à eux ni à aucune fédération.',
    'Free software for referees, under the MIT licence.\n\nScrabble is a trademark of its owners: Hasbro in the United States and Canada, Mattel elsewhere. Reliquat is affiliated neither with them nor with any federation.',
  ],
  'about.close': ['Fermer', 'Close'],
  'about.licences': ['Voir les licences', 'Show the licences'],
} satisfies Texts;
