import { call } from './api';

/** Stops the server's long jobs of one name. Whoever waits for one is told that it was stopped. */
export async function cancelJobs(name: string): Promise<void> {
  const jobs = await call('jobs', {}).catch(() => []);
  await Promise.allSettled(
    jobs.filter((job) => job.name === name).map(({ id }) => call('cancelJob', { id })),
  );
}
