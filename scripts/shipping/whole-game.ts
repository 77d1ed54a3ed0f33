/** What every package must be able to do: a whole game through the API, its exports and all its papers. */
import assert from 'node:assert/strict';
import { extractText } from 'unpdf';
import type { CallName, Download, Reply, Request } from '#shared/api/calls';
import { PAPERS } from '#shared/event/papers';

export type Call = <K extends CallName>(name: K, request: Request<K>) => Promise<Reply<K>>;

const NAMES = ['Éloïse Sample', 'Пётр Sample', 'Zoé Sample'];

/** `headers` carry the referee's secret. */
export function caller(origin: string, headers: Record<string, string>): Call {
  return async (name, request) => {
    const body = JSON.stringify(request);
    const response = await fetch(`${origin}/api/${name}`, { method: 'POST', headers, body });
    if (!response.ok) assert.fail(`${name}: ${await response.text()}`);
    return response.json() as never;
  };
}

export async function textOfPdf(bytes: Uint8Array): Promise<string> {
  return (await extractText(new Uint8Array(bytes), { mergePages: true })).text;
}

const bytesOf = ({ base64 }: Download): Buffer => Buffer.from(base64, 'base64');

/** Table 1 finds every top, table 2 scores 2 a move, and table 3 hands in nothing. */
async function playOut(call: Call): Promise<number[]> {
  const gameId = 1;
  await call('prepareGame', { gameId, wishes: { moves: null, total: null } });
  const scores: number[] = [];
  for (let desk = await call('desk', {}); !desk.ending; desk = await call('desk', {})) {
    await call('giveRack', { gameId, move: desk.number });
    const moveId = (await call('desk', {})).open!.id;
    const { plays } = await call('plays', { moveId });
    const { word, reference, score } = plays[0]!;
    await call('retain', { moveId, word, reference, confirm: true });
    for (const [tables, text] of Object.entries({ 1: `${word} ${reference} ${score}`, 2: '2', 3: '0' }))
      await call('enterSlips', { moveId, tables, text, confirm: true });
    scores.push(score);
  }
  return scores;
}

/** Gives the game's top. The event stays open. */
export async function refereeWholeGame(call: Call): Promise<number> {
  await call('createEvent', { name: 'Sample evening', entrants: NAMES.map((name) => ({ name })) });
  const scores = await playOut(call);
  const top = scores.reduce((sum, score) => sum + score, 0);
  assert.ok(scores.length >= 10, `The game ended after ${scores.length} moves.`);

  const ranking = await call('exportFile', { what: 'ranking', format: 'json', language: 'en' });
  const { players } = JSON.parse(bytesOf(ranking).toString()) as { players: { total: number }[] };
  assert.deepEqual(
    players.map(({ total }) => total),
    [top, 2 * scores.length, 0],
  );

  const workbook = await call('exportFile', { what: 'players', format: 'xlsx', language: 'fr' });
  const { rows } = await call('previewPlayers', { file: workbook });
  assert.deepEqual(
    rows.map(({ entrant }) => entrant.name),
    NAMES,
  );

  for (const paper of PAPERS) {
    const text = await textOfPdf(bytesOf(await call('paper', { paper, language: 'fr', size: 'A4' })));
    assert.match(text, /Sample evening/, paper);
    if (paper === 'ranking')
      assert.ok(
        NAMES.every((name) => text.includes(name)),
        text,
      );
  }
  console.log(`Refereed ${scores.length} moves for ${top} points, and read ${PAPERS.length} papers back.`);
  return top;
}

/** The same, on a core that has printed its address; and the screens must be served. */
export async function refereeAt(address: string): Promise<number> {
  const { origin, searchParams } = new URL(address);
  const headers = { authorization: `Bearer ${searchParams.get('key')}` };
  const page = await (await fetch(origin, { headers })).text();
  const script = /<script[^>]* src="([^"]+)"/.exec(page)?.[1] ?? assert.fail(page);
  assert.equal((await fetch(origin + script, { headers, method: 'HEAD' })).status, 200);
  return refereeWholeGame(caller(origin, headers));
}
