/** Who may talk to the server: the referee, from this computer, with this launch's secret. */
import { timingSafeEqual } from 'node:crypto';
import type { HttpBindings } from '@hono/node-server';
import type { MiddlewareHandler } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { LANGUAGES } from '#shared/messages/entry';
import { Translator } from '#shared/messages/translator';

export interface ServerEnv {
  Bindings: HttpBindings;
}

function matches(given: string | undefined, secret: string): boolean {
  const [a, b] = [Buffer.from(given ?? ''), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** The address carries the secret once; a cookie carries it from then on. Programs may send it as a bearer token. */
export function refereeOnly(secret: string): MiddlewareHandler<ServerEnv> {
  return async (context, next) => {
    const port = context.env.incoming.socket.localPort;
    const host = context.req.header('host');
    const origin = context.req.header('origin');
    // Another site's page must not reach us, whether by a name that it points at this computer or by a plain request.
    const ours =
      (host === `127.0.0.1:${port}` || host === `localhost:${port}`) &&
      (!origin || origin === `http://${host}`);
    // Cookies ignore the port, so each running copy names its own.
    const cookie = `reliquat-${port}`;
    const inAddress = matches(context.req.query('key'), secret);
    const bearer = context.req.header('authorization')?.replace(/^Bearer /, '');
    if (!ours || !(inAddress || matches(getCookie(context, cookie), secret) || matches(bearer, secret))) {
      return context.text(
        LANGUAGES.map((language) => new Translator(language).t('no-access')).join('\n'),
        ours ? 401 : 403,
      );
    }
    if (inAddress) setCookie(context, cookie, secret, { httpOnly: true, sameSite: 'Strict', path: '/' });
    return next();
  };
}
