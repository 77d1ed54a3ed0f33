/** The way to the referee's guide, and the frame of its pages. */
import type { Texts } from './entry';

export const MANUAL_TEXTS = {
  'manual.help': ['Le clavier et le guide (F1)', 'The keyboard and the guide (F1)'],
  'manual.card': ['Aide-mémoire à imprimer', 'Printable key card'],
  'manual.contents': ['Sommaire', 'Contents'],
  'manual.print': ['Imprimer cette page', 'Print this page'],
  'manual.next': ['Page suivante : {title}', 'Next page: {title}'],
} as const satisfies Texts;
