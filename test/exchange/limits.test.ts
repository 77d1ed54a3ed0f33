import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readGame } from '#main/exchange/game-reader';
import * as limits from '#main/exchange/limits';
import { readPlayers } from '#main/exchange/players-reader';
import { readSlips } from '#main/exchange/slips-reader';
import { bytesOf, refusalOf, SAMPLE_ELIOT, workbookOf } from './support';

const SHEET = 'xl/worksheets/sheet1.xml';

async function alteredWorkbook(alter) {
  const parts = unzipSync(await workbookOf([['Nom'], ['Sample One']]));
  return zipSync({ ...parts, [SHEET]: strToU8(alter(strFromU8(parts[SHEET]))) }, { level: 1 });
}

const names = (count) => bytesOf(...Array.from({ length: count }, (_, at) => `Sample ${at}`));

test('the most players allowed are read', async () => {
  expect((await readPlayers(names(limits.MAX_PLAYERS))).rows).toHaveLength(limits.MAX_PLAYERS);
});

test.each([
  ['players-too-many', () => names(limits.MAX_PLAYERS + 1)],
  ['file-too-large', () => Buffer.alloc(limits.MAX_TABLE_BYTES + 1, 'a')],
  ['file-too-many-rows', () => Buffer.from('a\n'.repeat(limits.MAX_ROWS + 1))],
  ['file-too-many-cells', () => Buffer.from('a;'.repeat(300))],
  ['1 file-line-too-long', () => Buffer.alloc(limits.MAX_LINE_LENGTH + 1, 'a')],
  ['file-not-text', () => Buffer.from('\u0301\u0323'.repeat(1_000_000))],
  ['workbook-too-large', () => alteredWorkbook((xml) => xml + ' '.repeat(limits.MAX_UNPACKED_BYTES))],
  ['file-too-many-cells', () => alteredWorkbook((xml) => xml.replace('"A2"', '"XFD2"'))],
  ['file-too-many-rows', () => alteredWorkbook((xml) => xml.replace('r="2"', 'r="9999999"'))],
  ['workbook-damaged', async () => (await alteredWorkbook((xml) => xml)).subarray(0, 500)],
  ['workbook-other-kind', () => zipSync({ 'content.xml': strToU8('<a/>') })],
  ['workbook-other-kind', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
])('%s', async (notice, make) => {
  const bytes = await make();
  expect(await refusalOf(() => readPlayers(bytes))).toEqual([notice]);
});

test.each([
  ['entities', '<EliotGame', '<!DOCTYPE a [<!ENTITY b "c">]><EliotGame'],
  ['deep nesting', '<History>', `${'<a>'.repeat(5000)}${'</a>'.repeat(5000)}<History>`],
])('XML with %s is refused', async (_, from, to) => {
  expect(await refusalOf(() => readGame(bytesOf(SAMPLE_ELIOT.replace(from, to))))).toEqual([
    'xml-too-complex',
  ]);
});

test.each([
  ['file-too-many-rows', 'a\n'.repeat(limits.MAX_GAME_ROWS + 1)],
  ['xml-too-many-tags', `<EliotGame>${'<a/>'.repeat(limits.MAX_XML_TAGS)}</EliotGame>`],
  ['sheet-too-many-moves', 'AELPSUT NOTE H8 8\n'.repeat(2 * limits.MAX_MOVES)],
])('a game past a limit gives %s', async (notice, text) => {
  expect(await refusalOf(() => readGame(bytesOf(text)))).toEqual([notice]);
});

test('only the first bad rows are reported', async () => {
  const bytes = bytesOf('move,table,score', ...Array(50).fill('1,x,5'));
  expect(await refusalOf(() => readSlips(bytes))).toHaveLength(limits.MAX_NOTICES);
});
