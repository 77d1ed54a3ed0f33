<script setup lang="ts">
/**
 * The corrector's two fields. Each key that moves between them acts at once, without the server,
 * so a fast typist's next key always lands in the right one.
 */
import { computed, onBeforeUnmount, ref, shallowRef, useTemplateRef, watch, watchEffect } from 'vue';
import type { MoveView } from '#shared/api/views';
import { type Entry, entryOf, type Mark, MARKS } from '#shared/event/slip';
import type { Play } from '#shared/game/scoring';
import { useCursor } from '../../lib/cursor';
import { entryText } from '../../lib/entries';
import { useKeys } from '../../lib/keys';
import { t } from '../../lib/language';
import type { HeldLine, SlipLine } from '../../stores/slips';
import HeldSlips from './HeldSlips.vue';
import MarkPalette from './MarkPalette.vue';
import OfferList from './OfferList.vue';
import { useOutlet } from './outlet';

/** With `table`, the form is one player's. `missing` lists the tables that Space goes through, or is null until they are known. */
const props = defineProps<{ move: MoveView; missing?: number[] | null; table?: number }>();
const emit = defineEmits<{
  preview: [play: Play | null];
  entered: [tables: string];
  goTo: [moveId: number];
  /** A held line is about another table than this form's. */
  otherTable: [];
  typing: [typing: boolean];
}>();

/** Stands for the next table while the server has yet to say which are missing. */
const NEXT = '…';

const slips = useOutlet();
const tablesField = useTemplateRef('tablesField');
const textField = useTemplateRef('textField');
const tables = ref('');
const text = ref('');
const marks = ref<Mark[]>([]);
const inText = ref(false);
const choosingMark = ref(false);
const lastTable = ref(0);
/** Lines that wait, in the order typed, for their table to be known. */
const waiting = shallowRef<SlipLine[]>([]);
const pile = computed(() => slips.byPile && props.table === undefined);
const empty = computed(
  () => tables.value === '' && text.value === '' && marks.value.length === 0 && !cursor.moved.value,
);
const nextTable = computed(
  () =>
    props.missing?.find((table) => table > lastTable.value) ??
    props.missing?.find((table) => table !== lastTable.value),
);

const query = slips.useOffers(() => ({ moveId: props.move.id, text: text.value }));
const offers = computed(() => query.data.value ?? []);
const cursor = useCursor(
  () => offers.value.length,
  () => `${props.move.id} ${text.value}`,
  () => (text.value.trim() ? 0 : -1),
);
const listed = computed(
  () =>
    inText.value &&
    !choosingMark.value &&
    (text.value !== '' || tables.value !== '' || pile.value || cursor.moved.value),
);
/** What the arrows picked: kept, for the list may change under it. */
let picked: Entry | undefined;

function pick(at: number): void {
  cursor.pick(at);
  picked = offers.value[cursor.index.value]?.entry;
}

function focus(table?: number): void {
  if (table !== undefined) tables.value = String(table);
  const first = pile.value || (props.table ?? table) !== undefined ? textField : tablesField;
  first.value?.focus();
}

function clear(): void {
  [tables.value, text.value, marks.value, choosingMark.value] = ['', '', [], false];
  // Vue would empty the fields only after the next key.
  for (const field of [tablesField.value, textField.value]) if (field) field.value = '';
  cursor.reset();
  focus();
}

/** With `anyway`, a line whose table cannot be known is sent to be refused, and so is held rather than lost. */
function release(anyway = false): void {
  // Once a line has gone, `missing` is out of date until it comes anew.
  let known = props.missing != null;
  for (const line of waiting.value) {
    known &&= line.moveId === props.move.id;
    if (line.tables === NEXT && !known && !anyway) return;
    const named = line.tables === NEXT && known ? String(nextTable.value ?? NEXT) : line.tables;
    if (/^\d+$/.test(named)) lastTable.value = Number(named);
    [waiting.value, known] = [waiting.value.slice(1), false];
    slips.enter({ ...line, tables: named });
    emit('entered', named);
  }
  if (tables.value === NEXT && known) tables.value = String(nextTable.value ?? '');
}

function submit(): void {
  const named = props.table === undefined ? tables.value.trim() : String(props.table);
  const entry = cursor.moved.value ? picked : undefined;
  if (named === '') return tablesField.value?.focus();
  if (!entry && text.value.trim() === '' && marks.value.length === 0) return textField.value?.focus();
  const line = {
    moveId: props.move.id,
    move: props.move.number,
    tables: named,
    text: text.value,
    entry,
    marks: marks.value,
  };
  waiting.value = [...waiting.value, line];
  clear();
  release();
}

function edit(line: HeldLine): void {
  if (props.table !== undefined && line.tables !== String(props.table)) return emit('otherTable');
  slips.take(line);
  emit('goTo', line.moveId);
  [tables.value, text.value, marks.value] = [
    props.table === undefined ? line.tables : '',
    line.text,
    line.marks,
  ];
  const aboutTables = line.notices.some(({ code }) =>
    ['unknown-table', 'bad-tables', 'ask.replace'].includes(code),
  );
  ((aboutTables && tablesField.value) || textField.value)?.focus();
}

function toggleMark(mark: Mark): void {
  marks.value = marks.value.includes(mark)
    ? marks.value.filter((each) => each !== mark)
    : [...marks.value, mark];
  choosingMark.value = false;
}

function togglePile(): void {
  slips.byPile = !slips.byPile;
  focus();
}

/** The keys that both fields share. True where the key is dealt with. */
function sharedKey({ key }: KeyboardEvent): boolean {
  const [held] = slips.held;
  if (choosingMark.value) {
    if (MARKS[Number(key) - 1]) toggleMark(MARKS[Number(key) - 1]!);
    else if (key !== 'Shift') choosingMark.value = false;
  } else if (empty.value && held && (key === 'Enter' || key === 'Escape')) {
    if (key === 'Enter' && held.confirmable) slips.enter(slips.take(held), true);
    else edit(held);
  } else if (key === 'Escape' && !empty.value) clear();
  else if (key === '/' && empty.value && props.table === undefined) togglePile();
  else if (key === 'Enter') submit();
  else return false;
  return true;
}

function tablesKey(event: KeyboardEvent): void {
  const { key } = event;
  if (sharedKey(event)) return event.preventDefault();
  if (pile.value || event.ctrlKey || event.metaKey) return;
  if (key === '*') tables.value ||= '*';
  else if (key === ' ' || key === '+') tables.value ||= props.missing ? String(nextTable.value ?? '') : NEXT;
  // A letter starts the word, and is let through to the next field.
  else return /^[\p{L}(]$/u.test(key) && tables.value !== '' ? textField.value!.focus() : undefined;
  event.preventDefault();
  textField.value!.focus();
}

function textKey(event: KeyboardEvent): void {
  const { key } = event;
  const offer = offers.value[cursor.index.value];
  const atEnd = textField.value!.selectionStart === text.value.length;
  if (event.ctrlKey || event.metaKey) return;
  if (sharedKey(event)) return event.preventDefault();
  if (key === 'ArrowDown' || key === 'ArrowUp') pick(cursor.index.value + (key === 'ArrowDown' ? 1 : -1));
  else if (key === 'ArrowRight' && atEnd && offer?.verdict.play)
    text.value = `${entryText(entryOf(offer.verdict.play))} `;
  else if (key === '+') choosingMark.value = true;
  else if (key === 'Backspace' && text.value === '' && !pile.value) tablesField.value?.focus();
  else return;
  event.preventDefault();
}

function choose(at: number): void {
  pick(at);
  submit();
}

useKeys(Object.fromEntries(MARKS.map((mark, at) => [`Shift+F${at + 1}`, () => toggleMark(mark)])));
watchEffect(() => emit('preview', (inText.value && offers.value[cursor.index.value]?.verdict.play) || null));
watchEffect(() => emit('typing', !empty.value || waiting.value.length > 0));
watch(
  () => props.move.id,
  () => {
    release(true);
    lastTable.value = 0;
  },
);
watch(
  () => props.missing,
  () => release(),
);
onBeforeUnmount(() => release(true));
defineExpose({ focus });
</script>

<template>
  <div class="stack form">
    <HeldSlips @edit="edit" />
    <div class="row fields-line" :class="{ pile }">
      <label v-if="table === undefined" class="field tables">
        <span>{{ t(pile ? 'slips.tables' : 'term.table') }}</span>
        <input
          ref="tablesField"
          v-model="tables"
          class="big"
          autocomplete="off"
          maxlength="4000"
          :placeholder="pile ? '3 7 12-15' : String(nextTable ?? '')"
          @keydown="tablesKey"
        />
      </label>
      <label class="field grow">
        <span>{{ t(pile ? 'slips.pileText' : 'slips.text') }}</span>
        <input
          ref="textField"
          v-model="text"
          class="big"
          role="combobox"
          aria-controls="offers"
          :aria-expanded="listed && offers.length + query.faults.value.length > 0"
          autocomplete="off"
          autocapitalize="none"
          spellcheck="false"
          maxlength="400"
          :placeholder="t('slips.hint')"
          @keydown="textKey"
          @focus="inText = true"
          @blur="inText = false"
        />
      </label>
      <MarkPalette v-if="choosingMark" :marks="marks" @toggle="toggleMark" />
      <OfferList
        v-else-if="listed"
        :offers="offers"
        :faults="query.faults.value"
        :selected="cursor.index.value"
        @choose="choose"
      />
      <p v-if="marks.length > 0" class="marks">
        <span v-for="mark in marks" :key="mark" class="tag warning">{{ t(`mark.${mark}`) }}</span>
      </p>
    </div>
    <div class="row tools">
      <button v-if="table === undefined" class="slim" :aria-pressed="pile" @click="togglePile">
        {{ t('slips.pile') }}<kbd>/</kbd>
      </button>
      <button class="slim" @mousedown.prevent @click="choosingMark = !choosingMark">
        {{ t('term.sanction') }}<kbd>+</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.form {
  flex: none;
  gap: 0.4rem;
}
.fields-line {
  position: relative;
  flex-wrap: wrap;
  gap: 0.2rem 0.5rem;
  align-items: end;
}
.tables {
  width: 4.6rem;
}
.pile .tables {
  order: 1;
  width: 45%;
}
.field > span {
  overflow: hidden;
  white-space: nowrap;
}
.marks {
  order: 2;
  width: 100%;
}
.tools {
  gap: 0.3rem;
}
</style>
