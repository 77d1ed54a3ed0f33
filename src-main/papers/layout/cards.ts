/** Papers that are cut up: several cards to a page, between dashed lines. */
import type { Pen } from './pen';
import { drawMark, type Page, type Stationery } from './stationery';
import { type Box, COLOURS, dotted, inset, splitLeft, splitTop } from './style';

export type Card = (pen: Pen, box: Box) => void;

const ACROSS = 2;
const CUT = { stroke: COLOURS.muted, weight: 0.4, dashed: true };

export function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) =>
    items.slice(at * size, (at + 1) * size),
  );
}

/** Two cards across and `down` cards down. */
export function cardPages(
  stationery: Stationery,
  title: string,
  cards: readonly Card[],
  down: number,
): Page[] {
  const { body, page } = stationery.cutOut(title);
  const width = body.width / ACROSS;
  const height = body.height / down;
  return chunks(cards, ACROSS * down).map((onPage) =>
    page((pen) => {
      const rows = chunks(onPage, ACROSS);
      for (const [row, pair] of rows.entries()) {
        const y = body.y + row * height;
        for (const [column, card] of pair.entries()) {
          card(pen, inset({ x: body.x + column * width, y, width, height }, 12, 9));
        }
        pen.line(body.x, y + height, body.x + body.width, y + height, CUT);
      }
      pen.line(body.x + width, body.y, body.x + width, body.y + rows.length * height, CUT);
    }),
  );
}

/** Names the event on a card, which outlives its page. Returns the room below. */
export function drawCardHead(pen: Pen, box: Box, { letterhead }: Stationery, what: string): Box {
  const [head, rest] = splitTop(box, 15, 3);
  drawMark(pen, head.x, head.y + 1.5, 12);
  const text = dotted(what, letterhead.name, letterhead.date);
  pen.paragraph(text, splitLeft(head, 17)[1], { face: 'regular', size: 8, colour: COLOURS.muted }, 0.5);
  return rest;
}

/** A box with a small caption, holding a large value or left to fill in. */
export function drawField(pen: Pen, box: Box, caption: string, value = ''): void {
  pen.box(box, { stroke: COLOURS.pine, weight: 0.8, radius: 3 });
  const [top, rest] = splitTop(inset(box, 3, 2), 8);
  pen.label(caption, top, { face: 'semibold', size: 7, colour: COLOURS.muted });
  pen.label(value, rest, { face: 'title', size: 18, align: 'centre' });
}

export interface Address {
  /** What the card is, for its head. */
  what: string;
  table: number | null;
  name: string;
  about?: string;
}

/** A card's head, then whom it goes to: the table, large, and the name. Returns the room below. */
export function drawAddress(
  pen: Pen,
  box: Box,
  stationery: Stationery,
  { what, table, name, about }: Address,
): Box {
  const [head, rest] = splitTop(drawCardHead(pen, box, stationery, what), 34, 4);
  const [field, beside] = splitLeft(head, 46, 8);
  drawField(pen, field, stationery.words.t('term.table'), String(table ?? '–'));
  const [nameBox, aboutBox] = splitTop(beside, about ? 23 : beside.height);
  pen.paragraph(name, nameBox, { face: 'title', size: 13 }, 0.5);
  if (about) pen.paragraph(about, aboutBox, { face: 'regular', size: 9, colour: COLOURS.muted });
  return rest;
}
