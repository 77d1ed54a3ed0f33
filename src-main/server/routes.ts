import { serveStatic } from '@hono/node-server/serve-static';
import { Hono } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import { streamSSE } from 'hono/streaming';
import type { Refusal } from '#shared/api/calls';
import { type Notice, notice, refuse, Refused } from '#shared/notice';
import { call, isCallName } from '../desk/calls';
import type { Office } from '../desk/office';
import { MAX_UPLOAD_BYTES, MEGABYTE } from '../exchange/limits';
import { builtPath } from '../platform/assets';
import { refereeOnly, type ServerEnv } from './access';

const POLICY = {
  defaultSrc: ["'self'"],
  // A paper is previewed from memory, by the browser's own PDF viewer.
  frameSrc: ['blob:'],
  objectSrc: ['blob:'],
  baseUri: ["'none'"],
  formAction: ["'none'"],
  frameAncestors: ["'none'"],
};

function refusal(notices: Notice[], confirmable = false): Refusal {
  return { notices, confirmable };
}

export function routesFor(office: Office, secret: string): Hono<ServerEnv> {
  const app = new Hono<ServerEnv>();
  app.use(
    secureHeaders({ contentSecurityPolicy: POLICY, strictTransportSecurity: false }),
    refereeOnly(secret),
  );
  app.use(async (context, next) => {
    context.header('Cache-Control', 'no-store');
    await next();
  });

  // One stream a window. It says only that something changed; each screen then asks for what it shows.
  app.get('/api/changes', (context) =>
    streamSSE(context, async (stream) => {
      const tell = (): void => void stream.writeSSE({ data: 'changed', retry: 1000 });
      const stop = office.watch(tell);
      tell();
      await new Promise<void>((resolve) => stream.onAbort(resolve));
      stop();
    }),
  );

  const limit = bodyLimit({
    // Files travel in base64, which is a third longer.
    maxSize: Math.ceil(MAX_UPLOAD_BYTES * 1.34),
    onError: (context) =>
      context.json(refusal([notice('too-large', { megabytes: MAX_UPLOAD_BYTES / MEGABYTE })]), 413),
  });
  app.post('/api/:name', limit, async (context) => {
    const name = context.req.param('name');
    if (!isCallName(name)) return context.json(refusal([notice('bad-request', { field: name })]), 404);
    const request = await context.req.json().catch(() => refuse('bad-request', { field: 'JSON' }));
    return context.body(JSON.stringify(await call(office, name, request)), 200, {
      'Content-Type': 'application/json',
    });
  });

  app.get('*', serveStatic({ root: builtPath('renderer') }));

  app.onError((error, context) => {
    if (error instanceof Refused)
      return context.json(refusal(error.notices, error.confirmable), error.confirmable ? 409 : 422);
    console.error(error);
    return context.json(refusal([notice('unexpected', { cause: error.message })]), 500);
  });
  return app;
}
