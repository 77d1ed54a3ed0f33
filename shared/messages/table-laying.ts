/** Laying tiles on a board, on a computer or a phone. */
import type { Texts } from './entry';

export const LAYING_TEXTS = {
  'nothing-laid': ['Aucune lettre n’est posée.', 'No tile is laid.'],
  'not-in-line': [
    'Les lettres doivent se suivre sur une seule ligne ou une seule colonne.',
    'The tiles must follow one another in one row or one column.',
  ],
  'laying.board': [
    'Grille : les flèches déplacent le curseur, Espace le tourne, les lettres se posent, ? annonce un joker',
    'Board: arrows move the cursor, Space turns it, letters are laid as typed, ? announces a blank',
  ],
  'laying.rack': ['Chevalet', 'Rack'],
  'laying.blank': ['Joker', 'Blank'],
  'laying.which-letter': ['Quelle lettre pour le joker ?', 'Which letter for the blank?'],
  'laying.cancel': ['Annuler', 'Cancel'],
  'laying.recall': ['Reprendre les lettres', 'Take the tiles back'],
  'laying.shuffle': ['Mélanger', 'Shuffle'],
} as const satisfies Texts;
