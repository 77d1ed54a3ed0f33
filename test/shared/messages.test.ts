import { readdirSync } from 'node:fs';
import { IntlMessageFormat } from 'intl-messageformat';
import { expect, test } from 'vitest';
import { CATALOG } from '#shared/messages/catalog';
import { languageOf, Translator } from '#shared/messages/translator';

function argumentsOf(nodes) {
  return nodes.flatMap((node) => [
    ...(node.type === 0 || node.value === undefined ? [] : [node.value]),
    ...Object.values(node.options ?? {}).flatMap((option) => argumentsOf(option.value)),
  ]);
}

test('each text parses, and takes the same arguments in both languages', () => {
  for (const [key, texts] of Object.entries(CATALOG)) {
    const [fr, en] = texts.map(
      (text) =>
        new Set(argumentsOf(new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true }).getAst())),
    );
    expect(fr, key).toEqual(en);
  }
});

test('no key is given two meanings', async () => {
  const names = readdirSync('shared/messages').filter((name) => name !== 'catalog.ts');
  const modules = await Promise.all(
    names.map((name) => import(`../../shared/messages/${name.slice(0, -3)}.ts`)),
  );
  const tables = modules.flatMap((each) =>
    Object.entries(each).flatMap(([name, table]) => (name.endsWith('_TEXTS') ? table : [])),
  );
  expect(tables.flatMap(Object.entries).filter(([key, texts]) => CATALOG[key] !== texts)).toEqual([]);
});

test('a notice is led by its place, and users’ text stays text', () => {
  const notice = {
    code: 'table-taken',
    params: { table: 3, name: "<b>{x}'" },
    at: { file: 'a.csv', line: 4 },
  };
  expect(new Translator('en').say(notice)).toBe("a.csv, line 4: Table 3 is already <b>{x}'’s.");
});

test('the language follows the system', () => {
  expect(['fr-CA', 'FR', 'en-US', 'de'].map(languageOf)).toEqual(['fr', 'fr', 'en', 'en']);
});
