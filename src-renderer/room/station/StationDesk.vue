<script setup lang="ts">
import { onMounted, provide, shallowRef, useTemplateRef, watch } from 'vue';
import type { StationView } from '#shared/api/room';
import type { Play } from '#shared/game/scoring';
import GameBoard from '../../components/board/GameBoard.vue';
import TileRack from '../../components/board/TileRack.vue';
import KeysDialog from '../../components/common/KeysDialog.vue';
import { OUTLET } from '../../components/slips/outlet';
import SlipCard from '../../components/slips/SlipCard.vue';
import { useKeys } from '../../lib/keys';
import { say, t } from '../../lib/language';
import { useLink } from '../link';
import LinkState from '../LinkState.vue';
import { durable } from '../storage';
import { useStation } from './station';

const props = defineProps<{ view: StationView }>();
defineEmits<{ leave: [] }>();

const { online } = useLink();
const { outlet, marked, tables, marking, said } = useStation(() => props.view);
provide(OUTLET, outlet);

const card = useTemplateRef('card');
const offered = shallowRef<Play | null>(null);
const helping = shallowRef(false);
const focus = (): void => card.value?.focus();

onMounted(focus);
watch(() => marked.move !== undefined, focus, { flush: 'post' });
useKeys({ F1: () => (helping.value = true), F3: focus });
</script>

<template>
  <div class="station">
    <header class="row">
      <img src="/mark.svg" alt="" />
      <h1 class="clipped">{{ view.name }} · {{ t('room.tables', { from: view.from, to: view.to }) }}</h1>
      <span class="grow clipped"
        >{{ view.event }} · {{ t('term.gameN', { n: marked.move?.game ?? view.game }) }}</span
      >
      <LinkState />
      <button class="slim" :title="t('keys.title')" :aria-label="t('keys.title')" @click="helping = true">
        ?
      </button>
      <button class="slim" @click="$emit('leave')">{{ t('join.leave') }}</button>
    </header>
    <main>
      <p v-if="!online || !durable" class="note bad" role="alert">
        {{ t(durable ? 'station.offline' : 'station.notKept') }}
      </p>
      <div class="table">
        <template v-if="marking">
          <GameBoard :rules="view.rules" :board="marking.board" :proposed="offered ?? marked.move?.play" />
          <div v-if="marking.rack" class="rack"><TileRack :rules="view.rules" :rack="marking.rack" /></div>
        </template>
      </div>
      <SlipCard
        ref="card"
        class="slips"
        :marked="marked"
        :marking="tables"
        :empty="t('station.waiting')"
        @preview="offered = $event"
        @open="card?.focus($event.table)"
      />
    </main>
    <footer class="row">
      <p class="grow" role="status">{{ say(...said) }}</p>
      <span v-if="outlet.unsaved.length > 0" class="tag warning">{{
        t('station.unsent', { n: outlet.unsaved.length })
      }}</span>
    </footer>
    <KeysDialog v-if="helping" @close="helping = false" />
  </div>
</template>

<style scoped>
.station {
  display: flex;
  flex-direction: column;
  height: 100vh;
}
header {
  flex: none;
  height: 2.8rem;
  padding: 0 0.8rem;
  background: var(--pine);
  color: #fff;
}
header button {
  color: var(--ink);
}
img {
  height: 1.9rem;
}
h1 {
  color: inherit;
  font-size: 1.15rem;
}
main {
  --rack: 3.9rem;
  display: grid;
  flex: 1;
  grid-template:
    'table note' auto 'table slips' minmax(0, 1fr) / min(calc(100vh - 6.5rem - var(--rack)), 48vw)
    minmax(0, 1fr);
  column-gap: 0.6rem;
  min-height: 0;
  padding: 0.6rem;
}
.note {
  grid-area: note;
  margin-bottom: 0.6rem;
}
.table {
  grid-area: table;
  align-self: start;
  min-height: 60%;
  border-radius: 10px;
  background: var(--pine);
}
.rack {
  height: var(--rack);
  padding: 0.1rem 1rem 0.55rem;
}
.slips {
  grid-area: slips;
}
footer {
  flex: none;
  min-height: 2.5rem;
  padding: 0 0.9rem;
  border-top: 1px solid var(--rule);
  background: var(--paper);
  font-weight: 600;
  line-height: 1.1;
}
@media (orientation: portrait) {
  .station {
    height: auto;
    min-height: 100vh;
  }
  main {
    grid-template: 'note' auto 'slips' minmax(24rem, auto) 'table' auto / minmax(0, 1fr);
  }
  .table {
    justify-self: center;
    width: min(100%, 42vh);
    min-height: 0;
    margin-top: 0.6rem;
  }
}
</style>
