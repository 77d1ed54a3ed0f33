/** Reads printed papers back. Every kind of space comes back as a plain one; a minus stays `−`. */
import { getDocumentProxy } from 'unpdf';

export interface PdfItem {
  text: string;
  x: number;
  /** The baseline, from the top of the page. */
  y: number;
  width: number;
  size: number;
}

export interface PdfPage {
  width: number;
  height: number;
  items: PdfItem[];
}

/** Text whose baselines are closer than this, in points, is on one row. */
const SAME_ROW = 3.2;

/** Each page's size, and where its text lies. */
export async function pdfLayout(bytes: Uint8Array): Promise<PdfPage[]> {
  // pdf.js takes the array over, and refuses a Buffer.
  const pdf = await getDocumentProxy(new Uint8Array(bytes));
  const pages: PdfPage[] = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [, , width, height] = page.view;
    const items = (await page.getTextContent()).items
      .filter((item) => 'str' in item && item.str.trim() !== '')
      .map(({ str, transform, width }) => ({
        text: str.replace(/\s+/g, ' '),
        x: transform[4],
        y: height - transform[5],
        width,
        size: transform[0],
      }));
    pages.push({ width, height, items });
  }
  await pdf.loadingTask.destroy();
  return pages;
}

function textOf({ items }: PdfPage): string {
  const rows: PdfItem[][] = [];
  for (const item of items.toSorted((a, b) => b.y - a.y)) {
    if (rows[0] && rows[0][0].y - item.y < SAME_ROW) rows[0].push(item);
    else rows.unshift([item]);
  }
  const line = (row: PdfItem[]) => row.sort((a, b) => a.x - b.x).map(({ text }) => text.trim());
  return rows.map((row) => line(row).join(' ')).join('\n');
}

/** The text of each page: one line for each printed row, from the top, its cells set off by a space. */
export async function pdfPages(bytes: Uint8Array): Promise<string[]> {
  return (await pdfLayout(bytes)).map(textOf);
}

export async function pdfText(bytes: Uint8Array): Promise<string> {
  return (await pdfPages(bytes)).join('\n');
}
