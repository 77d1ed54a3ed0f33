import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { refuse } from '#shared/notice';
import type { Office } from '../desk/office';
import { routesFor } from './routes';

export interface RunningServer {
  /** The referee's address, secret included. */
  address: string;
  stop: () => Promise<void>;
}

/** Serves the API and the screens on loopback. Port 0 takes any free one. */
export async function startServer(office: Office, port = 0): Promise<RunningServer> {
  const secret = randomBytes(24).toString('base64url');
  const server = createServer(getRequestListener(routesFor(office, secret).fetch));
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((error: NodeJS.ErrnoException) =>
    refuse('port-taken', { port: String(port), cause: error.code ?? '' }),
  );
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?key=${secret}`,
    stop: async () => {
      server.close();
      server.closeAllConnections();
      await once(server, 'close');
    },
  };
}
