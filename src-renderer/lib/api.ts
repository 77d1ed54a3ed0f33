import type { CallName, Refusal, Reply, Request } from '#shared/api/calls';
import { type Notice, notice, Refused } from '#shared/notice';

/** Throws `Refused`, and nothing else. */
export async function call<K extends CallName>(name: K, request: Request<K>): Promise<Reply<K>> {
  let response: Response;
  let body: unknown;
  try {
    response = await fetch(`/api/${name}`, { method: 'POST', body: JSON.stringify(request) });
    body = await response.json();
  } catch {
    throw new Refused([notice('no-connection')]);
  }
  if (response.ok) return body as Reply<K>;
  const { notices, confirmable } = body as Refusal;
  throw new Refused(notices, confirmable);
}

export function noticesOf(error: unknown): Notice[] {
  return error instanceof Refused ? error.notices : [notice('unexpected', { cause: String(error) })];
}
