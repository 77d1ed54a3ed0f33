import { Worker } from 'node:worker_threads';
import { Refused } from '#shared/notice';
import { builtPath } from '../platform/assets';
import type { Jobs } from './jobs';
import type { Outcome } from './worker';

function inWorker<K extends keyof Jobs>(name: K): Jobs[K] {
  const run = (...args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      new Worker(builtPath('main/worker.js'), { workerData: { name, args } })
        .once('message', (outcome: Outcome) =>
          'value' in outcome ? resolve(outcome.value) : reject(new Refused(outcome.refused)),
        )
        .once('error', reject);
    });
  return run as Jobs[K];
}

/** Each job gets a thread of its own, which gives its memory back when it ends. */
export const WORKER_JOBS: Jobs = {
  compileList: inWorker('compileList'),
  prepareGame: inWorker('prepareGame'),
  printPaper: inWorker('printPaper'),
  printSeason: inWorker('printSeason'),
};
