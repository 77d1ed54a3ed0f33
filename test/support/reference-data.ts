/** The reference data lies beside the checkout. Tests that need it skip aloud where it is absent. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { test } from 'vitest';
import { lexiconOf } from './game';

const FOLDER = fileURLToPath(new URL('../../../shared/data/', import.meta.url));

export const hasData = existsSync(FOLDER);

export const dataTest = (name, body) =>
  test(name, (context) => {
    context.skip(!hasData, 'the reference data (../shared/data) is absent');
    return body(context);
  });

export const dataPath = (name) => FOLDER + name;

export const dataLines = (name) =>
  readFileSync(dataPath(name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const gameFiles = () => readdirSync(dataPath('games')).map((name) => dataPath(`games/${name}`));

let lexicon;
export const referenceLexicon = () =>
  (lexicon ??= lexiconOf(readFileSync(dataPath('words.txt'), 'utf8').trim().toUpperCase().split('\n')));
