import { computed, type ComputedRef, type Ref, shallowRef, watch } from 'vue';
import type { PlayerView } from '#shared/api/room';
import type { Notice } from '#shared/notice';
import { noticesOf } from '../../lib/api';
import { isCutOff, useLink } from '../link';
import { inTab } from '../storage';

type Written = NonNullable<PlayerView['handedIn']>;

export interface HandIn {
  /** What the server has saved, and nothing less sure. */
  handedIn: Ref<Written | null>;
  sending: ComputedRef<boolean>;
  faults: Ref<Notice[]>;
  handIn: (slip: Written) => void;
}

/** The player's latest slip is sent, one request at a time, until the server has taken it or refused it. Meanwhile it is kept under `key`. */
export function useHandIn(moveId: number, key: string, saved: () => Written | null): HandIn {
  const link = useLink();
  const wanted = shallowRef(inTab.get<Written>(key));
  const handedIn = shallowRef(saved());
  const faults = shallowRef<Notice[]>([]);
  let busy = false;

  async function send(): Promise<void> {
    const slip = wanted.value;
    if (busy || !slip) return;
    busy = true;
    try {
      handedIn.value = (await link.call('handIn', { moveId, ...slip })).handedIn;
    } catch (error) {
      if (isCutOff(error)) return;
      faults.value = noticesOf(error);
    } finally {
      busy = false;
    }
    if (wanted.value === slip) wanted.value = null;
    else await send();
  }

  watch(wanted, (slip) => inTab.set(key, slip));
  watch([wanted, link.revision], send, { immediate: true });
  watch(saved, (slip) => (handedIn.value = slip));
  const handIn = (slip: Written): void => void ([wanted.value, faults.value] = [slip, []]);
  return { handedIn, sending: computed(() => wanted.value !== null), faults, handIn };
}
