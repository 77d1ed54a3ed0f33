<script setup lang="ts">
/** Marking runs a move behind the room, so this panel keeps its own move. */
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue';
import type { Marking } from '#shared/api/views';
import { bracketBlanks } from '#shared/game/notation';
import type { Play } from '#shared/game/scoring';
import { useKeys } from '../../lib/keys';
import { t } from '../../lib/language';
import { useQuery } from '../../lib/query';
import { useApp, useDesk } from '../../stores/app';
import { useSlips } from '../../stores/slips';
import PlayText from '../common/PlayText.vue';
import MiniRanking from '../game/MiniRanking.vue';
import QuestionCard from './QuestionCard.vue';
import SlipForm from './SlipForm.vue';
import TableGrid from './TableGrid.vue';

export type SlipPreview = Marking & { move: number; play: Play };

/** With `topHidden`, the move under way cannot be marked: its offers would give the top away. */
const props = defineProps<{ topHidden: boolean }>();
const emit = defineEmits<{ preview: [preview: SlipPreview | null] }>();

const app = useApp();
const desk = useDesk();
const slips = useSlips();
const form = useTemplateRef('form');
const typing = ref(false);
const offered = ref<Play | null>(null);

const moves = computed(() =>
  desk.value.moves.filter((each) => !each.cancelled && (each.play || !props.topHidden)),
);
const played = computed(() => moves.value.filter((each) => each.play));
const due = computed(
  () => played.value.find(({ missing }) => missing > 0) ?? played.value.at(-1) ?? moves.value[0],
);
const moveId = ref(due.value?.id);
const move = computed(() => moves.value.find(({ id }) => id === moveId.value) ?? due.value);
/** Set when the referee went to a move by hand; the next retained word releases it. */
const pinned = ref(false);

watch(
  () => played.value.length,
  () => (pinned.value = false),
);
watchEffect(() => {
  if (!pinned.value && !typing.value && slips.held.length === 0) moveId.value = due.value?.id;
});

function goTo(id: number | undefined): void {
  if (id !== undefined) [moveId.value, pinned.value] = [id, id !== due.value?.id];
}
const neighbour = (by: number): number | undefined => moves.value[moves.value.indexOf(move.value!) + by]?.id;

const { data: marking } = useQuery('marking', () => (move.value ? { moveId: move.value.id } : null));
const rows = computed(() =>
  marking.value && marking.value.moveId === move.value?.id ? marking.value.rows : [],
);
const missing = computed(() =>
  rows.value.filter(({ state }) => state === 'unmarked').map(({ table }) => table),
);

const pending = computed(() => desk.value.questions[0]);
const shownPlace = ref(0);
const misleading = computed(() =>
  pending.value?.question.kind === 'misleading' ? pending.value.question.places : [],
);
const { data: asked } = useQuery('marking', () =>
  misleading.value.length > 0 ? { moveId: pending.value!.moveId } : null,
);

watchEffect(() => {
  const place = misleading.value[shownPlace.value] ?? misleading.value[0];
  if (offered.value && marking.value && move.value)
    emit('preview', { ...marking.value, move: move.value.number, play: offered.value });
  else
    emit('preview', place && asked.value ? { ...asked.value, move: pending.value!.move, play: place } : null);
});

function fillRest(text: '*' | '-'): void {
  void slips.enter({ moveId: move.value!.id, move: move.value!.number, tables: '*', text, marks: [] });
}

function retainInstead({ word, reference }: Play): void {
  void app.run('changeMove', { moveId: move.value!.id, rack: move.value!.rack, word, reference });
}

useKeys({ PageUp: () => goTo(neighbour(-1)), PageDown: () => goTo(neighbour(1)) });
defineExpose({ focus: () => form.value?.focus() });
</script>

<template>
  <section class="card stack panel" :aria-label="t('slips.title')">
    <div class="row head">
      <h2 class="grow">
        {{ move ? t('slips.ofMove', { n: move.number }) : t('slips.title') }} <kbd>F3</kbd>
      </h2>
      <template v-if="move">
        <button
          v-for="by in [-1, 1]"
          :key="by"
          class="slim"
          tabindex="-1"
          :disabled="!neighbour(by)"
          :aria-label="t(by < 0 ? 'slips.previous' : 'slips.next')"
          :title="t('key.pages')"
          @mousedown.prevent
          @click="goTo(neighbour(by))"
        >
          {{ by < 0 ? '‹' : '›' }}
        </button>
      </template>
    </div>
    <template v-if="move">
      <p class="row head">
        <span v-if="move.play" class="grow clipped"
          ><PlayText :word="move.play.word" /> {{ move.play.reference }} ·
          <strong>{{ move.play.score }}</strong></span
        >
        <span v-else class="grow word">{{ move.rack }}</span>
        <span class="tag" :class="{ warning: move.missing > 0 }">{{
          t('slips.missing', { n: move.missing })
        }}</span>
      </p>
      <SlipForm
        ref="form"
        :move="move"
        :missing="missing"
        @preview="offered = $event"
        @typing="typing = $event"
        @go-to="goTo"
      />
      <p v-if="missing.length > 0 && move.play" class="row head small" @mousedown.prevent>
        <span class="muted">{{ t('slips.rest') }}</span>
        <button class="slim" @click="fillRest('*')">{{ t('term.top') }}<kbd>* *</kbd></button>
        <button class="slim" @click="fillRest('-')">{{ t('slips.restAbsent') }}<kbd>* -</kbd></button>
      </p>
      <QuestionCard
        v-if="pending"
        :pending="pending"
        :more="desk.questions.length - 1"
        :shown="shownPlace"
        @show="shownPlace = $event"
      />
      <p v-if="marking?.aboveTop && rows.length > 0" class="note small">
        {{ t('slips.aboveTop', { table: marking.aboveTop.table, points: marking.aboveTop.points }) }}
        <button v-if="marking.aboveTop.play" class="slim" @click="retainInstead(marking.aboveTop.play)">
          {{ t('play.retain', { word: bracketBlanks(marking.aboveTop.play.word) }) }}
        </button>
      </p>
      <TableGrid :rows="rows" @open="app.showSheet($event, move.id)" />
      <MiniRanking v-if="!pending && slips.held.length === 0" />
    </template>
    <p v-else class="muted">{{ t('slips.none') }}</p>
  </section>
</template>

<style scoped>
.panel {
  gap: 0.4rem;
}
.head {
  gap: 0.3rem;
}
h2 kbd {
  vertical-align: 0.25em;
}
</style>
