/** The reference positions and their word list, which lie beside the checkout. */
import { existsSync, readFileSync } from 'node:fs';

const FOLDER = new URL('../../shared/data/', import.meta.url);

export interface Position {
  id: string;
  board: string[];
  rack: string;
  top: number;
  count: number;
}

function linesOf(name: string): string[] {
  return readFileSync(new URL(name, FOLDER), 'utf8').trim().split('\n');
}

/** Null where the data is absent. */
export function referenceData(): { words: string[]; positions: Position[] } | null {
  if (!existsSync(FOLDER)) return null;
  return {
    words: linesOf('words.txt').map((word) => word.toUpperCase()),
    positions: linesOf('positions.jsonl').map((line) => JSON.parse(line) as Position),
  };
}
