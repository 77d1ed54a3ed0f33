import { type Ref, shallowRef, watch } from 'vue';
import type { Notice } from '#shared/notice';
import { noticesOf } from './api';

export interface Latest<T> {
  data: Ref<T | null>;
  faults: Ref<Notice[]>;
  /** Settles once `data` answers the present request. */
  settled: () => Promise<void>;
}

/** Asks again whenever what `about` gives changes, with one request in flight at most. */
export function useLatest<T>(about: () => unknown, ask: () => Promise<T | null> | null): Latest<T> {
  const data = shallowRef(null) as Ref<T | null>;
  const faults = shallowRef<Notice[]>([]);
  const wanted = (): string => JSON.stringify(about());
  let answered = '';
  let loading: Promise<void> | null = null;

  async function load(): Promise<void> {
    while (answered !== wanted()) {
      const asked = wanted();
      try {
        [data.value, faults.value] = [await ask(), []];
      } catch (error) {
        [data.value, faults.value] = [null, noticesOf(error)];
      }
      answered = asked;
    }
  }

  function settled(): Promise<void> {
    return (loading ??= load().then(() => {
      loading = null;
      // The request may have changed between the last answer and now.
      return answered === wanted() ? undefined : settled();
    }));
  }
  watch(wanted, settled, { immediate: true });
  return { data, faults, settled };
}
