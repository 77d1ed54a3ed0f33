import { type Ref, shallowRef, watch } from 'vue';
import type { QueryName, Reply, Request } from '#shared/api/calls';
import type { Notice } from '#shared/notice';
import { useApp } from '../stores/app';
import { call, noticesOf } from './api';

export interface Query<K extends QueryName> {
  data: Ref<Reply<K> | null>;
  faults: Ref<Notice[]>;
  /** Settles once `data` answers the present request. */
  settled: () => Promise<void>;
}

/** Asks again whenever the request or the event changes, with one request in flight at most. A null request asks nothing. */
export function useQuery<K extends QueryName>(name: K, request: () => Request<K> | null): Query<K> {
  const app = useApp();
  const data = shallowRef(null) as Ref<Reply<K> | null>;
  const faults = shallowRef<Notice[]>([]);
  const wanted = (): string => JSON.stringify([request(), app.revision]);
  let answered = '';
  let loading: Promise<void> | null = null;

  async function load(): Promise<void> {
    while (answered !== wanted()) {
      const [asked, input] = [wanted(), request()];
      try {
        [data.value, faults.value] = [input && (await call(name, input)), []];
      } catch (error) {
        [data.value, faults.value] = [null, noticesOf(error)];
      }
      answered = asked;
    }
  }

  const settled = (): Promise<void> => (loading ??= load().finally(() => (loading = null)));
  watch(wanted, settled, { immediate: true });
  return { data, faults, settled };
}
