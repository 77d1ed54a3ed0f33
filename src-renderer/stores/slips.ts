/**
 * Slips on their way. Typing never waits for the server: a line that it refuses or questions is held
 * on screen until the corrector deals with it, while the next ones go through.
 */
import { defineStore } from 'pinia';
import { ref, shallowRef, watch } from 'vue';
import type { Offer } from '#shared/api/views';
import type { Entry, Mark } from '#shared/event/slip';
import { type Notice, Refused } from '#shared/notice';
import { noticesOf } from '../lib/api';
import type { Latest } from '../lib/latest';
import { useQuery } from '../lib/query';
import { useApp } from './app';

export interface SlipLine {
  moveId: number;
  move: number;
  tables: string;
  text: string;
  entry?: Entry;
  marks: Mark[];
}

export interface HeldLine extends SlipLine {
  notices: Notice[];
  confirmable: boolean;
  /** It had been confirmed already. */
  confirm?: boolean;
}

export const useSlips = defineStore('slips', () => {
  const app = useApp();
  const held = shallowRef<HeldLine[]>([]);
  const unsaved = shallowRef<SlipLine[]>([]);
  const byPile = ref(false);

  async function enter(line: SlipLine, confirm = false): Promise<void> {
    const { moveId, tables, text, entry, marks } = line;
    const earlier = held.value.filter((each) => each.moveId === moveId && each.tables === tables);
    unsaved.value = [...unsaved.value, line];
    const answered = (): void => void (unsaved.value = unsaved.value.filter((each) => each !== line));
    try {
      await app.send('enterSlips', { moveId, tables, text, entry, marks, confirm });
      answered();
      // Typing a table again settles what was held for it.
      earlier.forEach(take);
    } catch (error) {
      answered();
      const confirmable = error instanceof Refused && error.confirmable;
      held.value = [...held.value, { ...line, notices: noticesOf(error), confirmable, confirm }];
      app.signal('refusal');
    }
  }

  function take(line: HeldLine): HeldLine {
    held.value = held.value.filter((each) => each !== line);
    return line;
  }

  const useOffers = (request: () => { moveId: number; text: string }): Latest<Offer[]> =>
    useQuery('offers', request);

  // What could not be saved is sent again, in the order typed, once the file can be written.
  watch(
    () => Boolean(app.home?.troubles.saving),
    (troubled) => {
      const due = troubled ? [] : held.value.filter(({ notices }) => notices[0]?.code === 'not-saved');
      for (const line of due) void enter(take(line), line.confirm);
    },
    // After the watcher below: lines typed for one event never go to another.
    { flush: 'post' },
  );
  watch(
    () => app.home?.openKey,
    () => (held.value = []),
  );
  return { held, unsaved, byPile, enter, take, useOffers };
});
