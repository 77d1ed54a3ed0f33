import { onScopeDispose, type Ref, shallowRef, watch } from 'vue';
import type { QueryName, Reply, Request } from '#shared/api/calls';
import type { Notice } from '#shared/notice';
import { useApp } from '../stores/app';
import { call, noticesOf } from './api';
import { cancelJobs } from './jobs';
import { keepUnchanged } from './unchanged';

export interface Query<K extends QueryName> {
  data: Ref<Reply<K> | null>;
  faults: Ref<Notice[]>;
  /** Settles once `data` answers the present request. */
  settled: () => Promise<void>;
}

/** These go through the whole event, so they wait for a lull in its changes, and leave the server to the slips. */
const UNHURRIED: readonly QueryName[] = [
  'ranking',
  'roster',
  'playerSheet',
  'season',
  'paper',
  'seasonPaper',
];
const JOBS: Partial<Record<QueryName, string>> = { paper: 'printPaper', seasonPaper: 'printSeason' };
const REST_FOR_EACH_MS = 30;
const MOST_REST_MS = 1500;
const MOST_STALE_MS = 20_000;
/** An answer that takes longer is brought up to date only when it is needed. */
const SLOW_MS = 2000;

/** Asks again whenever the request or the event changes, with one request in flight at most. A null request asks nothing. */
export function useQuery<K extends QueryName>(name: K, request: () => Request<K> | null): Query<K> {
  const app = useApp();
  const data = shallowRef(null) as Ref<Reply<K> | null>;
  const faults = shallowRef<Notice[]>([]);
  const wanted = (): string => JSON.stringify(request());
  const [unhurried, job] = [UNHURRIED.includes(name), JOBS[name]];
  let answered = { request: '', revision: -1, at: 0, took: 0 };
  let loading: Promise<void> | null = null;
  let rest: ReturnType<typeof setTimeout> | undefined;
  let shown = true;

  async function load(): Promise<void> {
    const first = app.revision;
    while (
      shown &&
      (answered.request !== wanted() || answered.revision < (unhurried ? first : app.revision))
    ) {
      const [asked, input, began] = [
        { request: wanted(), revision: app.revision },
        request(),
        performance.now(),
      ];
      try {
        const reply = input && (await call(name, input));
        [data.value, faults.value] = [keepUnchanged(data.value, reply), []];
      } catch (error) {
        const abandoned = job && asked.request !== wanted();
        [data.value, faults.value] = [null, abandoned ? [] : noticesOf(error)];
      }
      answered = { ...asked, at: performance.now(), took: performance.now() - began };
    }
  }

  function settled(): Promise<void> {
    return (loading ??= load().finally(() => {
      loading = null;
      follow();
    }));
  }

  function follow(): void {
    clearTimeout(rest);
    if (!shown || loading || answered.revision === app.revision) return;
    if (!unhurried || answered.revision < app.ownRevision) return void settled();
    if (job && (answered.took > SLOW_MS || faults.value[0]?.code === 'job-cancelled')) return;
    const restMs = Math.min(MOST_REST_MS, answered.took * REST_FOR_EACH_MS);
    rest = setTimeout(settled, Math.min(restMs, answered.at + MOST_STALE_MS - performance.now()));
  }

  function abandon(): void {
    if (job && loading) void cancelJobs(job);
  }

  watch(
    wanted,
    () => {
      abandon();
      if (job) [data.value, faults.value] = [null, []];
      void settled();
    },
    { immediate: true },
  );
  watch([() => app.revision, () => app.ownRevision], follow);
  onScopeDispose(() => {
    shown = false;
    clearTimeout(rest);
    abandon();
  });
  return { data, faults, settled };
}
