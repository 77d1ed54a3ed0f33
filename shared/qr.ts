import qrcode from 'qrcode-generator';

/** The light border that readers need, in modules. */
const QUIET_ZONE = 4;

export interface QrSquare {
  /** In modules, the border included. */
  side: number;
  /** The dark modules, as runs along a row. */
  runs: { x: number; y: number; length: number }[];
}

export function qrSquare(text: string): QrSquare {
  const code = qrcode(0, 'M');
  code.addData(text);
  code.make();
  const count = code.getModuleCount();
  const runs = Array.from({ length: count }, (_, row) => {
    const line = Array.from({ length: count }, (_, column) => Number(code.isDark(row, column))).join('');
    return Array.from(line.matchAll(/1+/g), ({ index, 0: run }) => ({
      x: index + QUIET_ZONE,
      y: row + QUIET_ZONE,
      length: run.length,
    }));
  });
  return { side: count + 2 * QUIET_ZONE, runs: runs.flat() };
}
