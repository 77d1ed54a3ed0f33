/** Changes to the squares of a ruleset that is being edited. */
import type { Square } from '#shared/game/board';
import type { Ruleset } from '#shared/game/ruleset';

export type Squares = Pick<Ruleset, 'layout' | 'start'>;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(most, Math.max(least, value));
}

/** Grows or shrinks about the centre, so that a symmetrical board stays so. */
export function resized({ layout, start }: Squares, rows: number, columns: number): Squares {
  const down = (rows >> 1) - (layout.length >> 1);
  const right = (columns >> 1) - (layout[0]!.length >> 1);
  return {
    layout: Array.from({ length: rows }, (_, row) =>
      Array.from({ length: columns }, (_, column) => layout[row - down]?.[column - right] ?? '.').join(''),
    ),
    start: { row: clamp(start.row + down, 0, rows - 1), column: clamp(start.column + right, 0, columns - 1) },
  };
}

/** With `mirrored`, the square's images in the board's two axes take the same premium. */
export function painted(layout: readonly string[], at: Square, code: string, mirrored: boolean): string[] {
  const hits = (index: number, wanted: number, size: number): boolean =>
    index === wanted || (mirrored && index === size - 1 - wanted);
  return layout.map((codes, row) =>
    hits(row, at.row, layout.length)
      ? Array.from(codes, (old, column) => (hits(column, at.column, codes.length) ? code : old)).join('')
      : codes,
  );
}
