/** The entry point of a worker thread: it runs one job and ends. */
import { parentPort, workerData } from 'node:worker_threads';
import { type Notice, Refused } from '#shared/notice';
import { JOBS, type Jobs } from './jobs';

export type Outcome = { value: unknown } | { refused: Notice[] };

const { name, args } = workerData as { name: keyof Jobs; args: unknown[] };
const job = JOBS[name] as (...args: unknown[]) => Promise<unknown>;

const outcome = await job(...args).then(
  (value): Outcome => ({ value }),
  (error: unknown): Outcome => {
    if (error instanceof Refused) return { refused: error.notices };
    throw error;
  },
);
parentPort!.postMessage(outcome);
