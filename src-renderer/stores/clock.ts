/** Counts on from the server's clock, and sounds its three signals on any screen. */
import { defineStore } from 'pinia';
import { computed, ref, watch } from 'vue';
import { useApp } from './app';

const TICK_MS = 200;

export const useClock = defineStore('clock', () => {
  const app = useApp();
  const now = ref(0);
  const view = computed(() => app.desk?.open?.clock);
  setInterval(() => view.value?.state === 'running' && (now.value = performance.now()), TICK_MS);

  const remainingMs = computed(() => {
    const elapsed = view.value?.state === 'running' ? Math.max(0, now.value - app.deskTime) : 0;
    return Math.max(0, (view.value?.remainingMs ?? 0) - elapsed);
  });
  const phase = computed(() => {
    if (view.value?.state !== 'running') return view.value?.state ?? null;
    return remainingMs.value === 0 ? 'over' : remainingMs.value <= view.value.alertMs ? 'alert' : 'running';
  });
  const going = computed(() => phase.value === 'running' || phase.value === 'alert');
  const text = computed(() => {
    const seconds = Math.ceil(remainingMs.value / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  });

  watch(phase, (next, last) => {
    if (last === 'idle' && going.value) app.signal('start');
    else if (last === 'running' && next === 'alert') app.signal('alert');
    else if ((last === 'alert' || last === 'running') && next === 'over') app.signal('end');
  });

  function command(which: 'start' | 'pause' | 'reset' | 'add-time'): Promise<unknown> | undefined {
    const moveId = app.desk?.open?.id;
    return moveId ? app.run('clock', { moveId, command: which }) : undefined;
  }

  return { phase, going, text, command, toggle: () => command(going.value ? 'pause' : 'start') };
});
