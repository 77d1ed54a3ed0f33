<script setup lang="ts">
import { computed } from 'vue';
import { alphabetOf } from '#shared/game/alphabet';
import { rackText, type Rack, rackTiles } from '#shared/game/notation';
import { BLANK, type Ruleset } from '#shared/game/ruleset';
import { t } from '../../lib/language';
import TileShape from './TileShape.vue';

/** `empty` is the number of tiles still to be drawn. */
const props = defineProps<{ rules: Ruleset; rack: Rack; empty?: number }>();

const GAP = 5;
const PITCH = 10.6;

const slots = computed(() => {
  const { leave, afterRejection } = props.rack;
  const tiles = [...rackTiles(props.rack), ...Array<null>(props.empty ?? 0).fill(null)];
  const signAt = afterRejection
    ? 0
    : leave.length > 0 && leave.length < tiles.length
      ? leave.length
      : Infinity;
  const placed = tiles.map((tile, at) => ({
    tile,
    kept: at < leave.length,
    x: at * PITCH + (at >= signAt ? GAP : 0),
  }));
  return { placed, signAt, width: Math.max(1, tiles.length) * PITCH + (signAt < Infinity ? GAP : 0) };
});
</script>

<template>
  <svg
    :viewBox="`0 0 ${slots.width} 10`"
    role="img"
    :aria-label="`${t('term.rack')} ${rackText(rules, rack)}`"
  >
    <text v-if="slots.signAt < Infinity" :x="slots.signAt * PITCH + GAP / 2 - 0.3" y="6.8">
      {{ rack.afterRejection ? '−' : '+' }}
    </text>
    <g v-for="({ tile, kept, x }, at) in slots.placed" :key="at" :transform="`translate(${x} 0)`">
      <rect v-if="tile === null" x="0.4" y="0.4" width="9.2" height="9.2" rx="1.2" />
      <TileShape
        v-else-if="tile === BLANK"
        letter=""
        :star="rules.look === 'erudit'"
        :value="null"
        :look="kept ? 'leave' : undefined"
      />
      <TileShape
        v-else
        :letter="tile"
        :value="alphabetOf(rules).value(tile)"
        :look="kept ? 'leave' : undefined"
      />
    </g>
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  height: 100%;
}
svg > text {
  fill: #fff;
  font: 700 6px var(--sans);
  text-anchor: middle;
}
g > rect:only-child {
  fill: none;
  stroke: #7fa396;
  stroke-width: 0.3;
  stroke-dasharray: 1 0.8;
}
</style>
