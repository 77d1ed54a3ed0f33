/**
 * A station's lines, kept on the device from their Enter until the server has saved them. Each has an
 * id that the server takes only once, so sending again is always safe; and a key of its own in the
 * storage, so two tabs cannot erase each other's.
 */
import { computed, type Ref, shallowRef } from 'vue';
import { type LineOutcome, MOST_LINES_AT_ONCE, type StationLine } from '#shared/api/room';
import type { Notice } from '#shared/notice';
import { noticesOf } from '../../lib/api';
import { sound } from '../../lib/sound';
import type { HeldLine, SlipLine } from '../../stores/slips';
import { isCutOff, type Link } from '../link';
import { onDevice } from '../storage';

/** Where a line belongs on the server. With no network, a new move is known by its number alone. */
type Destination = Pick<StationLine, 'gameId' | 'moveId'>;

interface KeptLine extends SlipLine {
  id: string;
  order: number;
  to: Destination;
  confirm: boolean;
  refusal: Pick<HeldLine, 'notices' | 'confirmable'> | null;
}

export interface Outbox {
  unsaved: Ref<KeptLine[]>;
  held: Ref<(KeptLine & HeldLine)[]>;
  said: Ref<Notice[]>;
  add: (line: SlipLine, to: Destination, confirm: boolean) => void;
  remove: (line: SlipLine) => void;
  send: () => Promise<void>;
}

/** In the order typed. With '', those of every station that has used this device. */
export function keptLines(stationId: string): KeptLine[] {
  return onDevice.under<KeptLine>(`line.${stationId}`).sort((a, b) => a.order - b.order);
}

/** Plain HTTP has no `crypto.randomUUID`. */
function newId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) =>
    part.toString(16).padStart(8, '0'),
  ).join('');
}

/** `isEarly` holds a line back while its move is still being played. */
export function openOutbox(stationId: string, link: Link, isEarly: (line: KeptLine) => boolean): Outbox {
  const lines = shallowRef(keptLines(stationId));
  const said = shallowRef<Notice[]>([]);
  const unsaved = computed(() => lines.value.filter(({ refusal }) => !refusal));
  const held = computed<(KeptLine & HeldLine)[]>((before) => {
    const now = lines.value.flatMap((line) => (line.refusal ? { ...line, ...line.refusal } : []));
    return before?.length === now.length && now.every(({ id }, at) => id === before[at]!.id) ? before : now;
  });
  let sending = false;

  const put = (id: string, line: KeptLine | null): void => onDevice.set(`line.${stationId}.${id}`, line);
  const reread = (): void => void (lines.value = keptLines(stationId));

  function settle(line: KeptLine, { taken, notices, confirmable }: LineOutcome): void {
    put(line.id, taken ? null : { ...line, refusal: { notices, confirmable } });
    if (!taken) return sound('refusal');
    said.value = notices;
    // Typing a table again settles what was held for it.
    for (const old of keptLines(stationId))
      if (old.refusal && old.moveId === line.moveId && old.tables === line.tables) put(old.id, null);
  }

  function nextBatch(): KeptLine[] {
    reread();
    return unsaved.value.filter((line) => !isEarly(line)).slice(0, MOST_LINES_AT_ONCE);
  }

  async function send(): Promise<void> {
    if (sending || !link.online.value) return;
    sending = true;
    try {
      for (let batch = nextBatch(); batch.length > 0; batch = nextBatch()) {
        const outcomes = await link.call('sendSlips', {
          lines: batch.map((line) => ({ ...line, ...line.to })),
        });
        outcomes.forEach((outcome, at) => settle(batch[at]!, outcome));
      }
    } catch (error) {
      if (!isCutOff(error)) said.value = noticesOf(error);
    } finally {
      sending = false;
    }
  }

  function add(
    { moveId, move, tables, text, entry, marks }: SlipLine,
    to: Destination,
    confirm: boolean,
  ): void {
    const [id, order] = [newId(), (keptLines(stationId).at(-1)?.order ?? 0) + 1];
    put(id, { id, order, to, confirm, refusal: null, moveId, move, tables, text, entry, marks });
    reread();
    void send();
  }

  function remove(line: SlipLine): void {
    put((line as KeptLine).id, null);
    reread();
  }

  return { unsaved, held, said, add, remove, send };
}
