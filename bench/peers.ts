/**
 * Times another solver. Its path names a driver of `bench/peers/`, linked with that solver's unmodified
 * objects. A driver takes the number of passes, reads the files below in its working folder, and prints
 * `time`, a mode, a position's index, the milliseconds and the top, with tabs between.
 */
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { FRENCH } from '#shared/game/french';
import { BLANK } from '#shared/game/ruleset';
import { inScratch } from './solver-core';
import type { Position } from './solver-data';

const MAGPIE_PREMIUMS: Record<string, string> = { '.': ' ', d: "'", t: '"', D: '-', T: '=' };

function filesFor(words: readonly string[], positions: readonly Position[]): Record<string, string[]> {
  const blank = { letter: BLANK, count: FRENCH.blanks, value: 0 };
  const inRuns = (row: string): string => row.replace(/\.+/g, (run) => String(run.length));
  return {
    'lexica/FRA.txt': words.toSorted(),
    'letters.txt': [...FRENCH.letters, blank].map(
      ({ letter, count, value }) => `${letter} ${count} ${value}`,
    ),
    'positions.txt': positions.map(({ board, rack }) => `${board.join('')} ${rack}`),
    'positions.cgp': positions.map(({ board, rack }) => `${board.map(inRuns).join('/')} ${rack}/ 0/0 0`),
    'letterdistributions/french.csv': [blank, ...FRENCH.letters].map(
      ({ letter, count, value }) => `${letter},${letter.toLowerCase()},${count},${value},0`,
    ),
    'layouts/standard15.txt': [
      `${FRENCH.start.row},${FRENCH.start.column}`,
      ...FRENCH.layout.map((row) => row.replace(/./g, (square) => MAGPIE_PREMIUMS[square]!)),
    ],
  };
}

/** By mode, each position's best time. A top that is not the expected one is an error. */
export function timePeer(
  driver: string,
  words: readonly string[],
  positions: readonly Position[],
  passes: number,
): Promise<Map<string, number[]>> {
  return inScratch((folder) => {
    for (const [name, lines] of Object.entries(filesFor(words, positions))) {
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), lines.join('\n') + '\n');
    }
    const output = execFileSync(resolve(driver), [String(passes)], { cwd: folder, maxBuffer: 2 ** 26 });
    const modes = new Map<string, number[]>();
    for (const [, mode, index, took, top] of String(output).matchAll(/^time\t(.+)\t(\d+)\t(.+)\t(\d+)$/gm)) {
      const position = positions[Number(index)]!;
      if (Number(top) !== position.top)
        throw new Error(`${driver} gives ${top} as the top of ${position.id}`);
      const times = modes.get(mode!) ?? [];
      times[Number(index)] = Math.min(times[Number(index)] ?? Infinity, Number(took));
      modes.set(mode!, times);
    }
    if (modes.size === 0) throw new Error(`${driver} printed no time: it is not a driver of bench/peers`);
    return modes;
  });
}
