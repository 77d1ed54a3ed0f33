/**
 * The French practice list: Grammalecte's spelling dictionary (`dictionary-fr`, MPL-2.0), expanded.
 * It is no official list, and lacks about one real top in five.
 */
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import dictionary from 'dictionary-fr';
import { HunspellReader } from 'hunspell-reader';
import { alphabetOf } from '#shared/game/alphabet';
import { FRENCH } from '#shared/game/french';

/** Short words decide most cross words, so a spelling dictionary's abbreviations and elided forms must go. */
const DOUBTFUL = [
  ...'AB AC AD AE AL AV CF ED ID LN OE OP PT XE ETC FTP FTPS HTTP HTTPS PTS'.split(' '),
  ...'QU JUSQU LORSQU PRESQU PUISQU QUELQU QUOIQU'.split(' '),
];
const MISSING = 'AA AY BA BE BI DA KA OM'.split(' ');

async function expand(): Promise<Iterable<string>> {
  const linesOf = (bytes: Uint8Array): string[] => new TextDecoder().decode(bytes).split('\n');
  // The prefix rules make elisions and units (l’eau, kW); entries flagged || are symbols.
  const affixes = linesOf(dictionary.aff).filter((line) => !line.startsWith('PFX'));
  const entries = linesOf(dictionary.dic).filter((line) => !line.includes('||'));
  const folder = await mkdtemp(join(tmpdir(), 'reliquat-'));
  try {
    await writeFile(join(folder, 'fr.aff'), affixes.join('\n'));
    await writeFile(join(folder, 'fr.dic'), entries.join('\n'));
    return await HunspellReader.createFromFiles(join(folder, 'fr.aff'), join(folder, 'fr.dic'));
  } finally {
    await rm(folder, { recursive: true });
  }
}

export async function frenchWords(): Promise<string[]> {
  const alphabet = alphabetOf(FRENCH);
  const words = new Set(MISSING);
  for (const form of await expand()) {
    const folded = alphabet.fold(form);
    // Tested before upper-casing, which drops names and acronyms.
    if (/^[a-z]{2,15}$/.test(folded)) words.add(folded.toUpperCase());
  }
  for (const word of DOUBTFUL) words.delete(word);
  return [...words];
}
