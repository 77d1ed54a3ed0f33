import { createHash, randomInt } from 'node:crypto';
import type { Random } from '../engine/random';

export const secureRandom: Random = (below) => randomInt(below);

const RANGE = 2 ** 48;

/** SHA-256 of `seed:0`, `seed:1`…, so that anyone can check a draw from its seed. */
export function seededRandom(seed: string | number): Random {
  let counter = 0;
  return (below) => {
    for (;;) {
      const value = createHash('sha256').update(`${seed}:${counter++}`).digest().readUIntBE(0, 6);
      // The last, incomplete run of values would favour the low numbers.
      if (value < RANGE - (RANGE % below)) return value % below;
    }
  };
}
