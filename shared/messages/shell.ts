import type { Texts } from './entry';

export const SHELL_TEXTS = { 'bar.manual': ['Guide de l’arbitre', 'Referee’s guide'] } satisfies Texts;
