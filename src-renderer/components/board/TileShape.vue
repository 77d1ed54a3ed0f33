<script setup lang="ts">
import { STAR } from './premiums';

/** One tile, ten units square, for use inside an SVG. A blank has no value, and its letter is circled; until it has one, it may show a `star`. */
defineProps<{ letter: string; value: number | null; star?: boolean; look?: 'proposed' | 'last' | 'leave' }>();

/** How much a letter must shrink to stay clear of its value. */
function breadth(letter: string): number {
  return /^[ЖШЩЮ]$/.test(letter) ? 1.2 : letter.length ** 0.6;
}
</script>

<template>
  <g class="tile" :class="[look, { blank: value === null }]">
    <rect class="side" x="0.25" y="0.6" width="9.5" height="9.3" rx="1.2" />
    <rect class="face" x="0.25" y="0.2" width="9.5" height="8.9" rx="1.2" />
    <circle v-if="value === null && letter" cx="5" cy="4.65" r="3.9" />
    <path v-if="star && !letter" class="star" :d="STAR" />
    <text
      class="letter"
      :x="value === null ? 5 : value > 9 ? 4.1 : 4.5"
      :y="value === null ? 6.6 : 6.9"
      :font-size="(value === null ? 5.6 : 6.8) / breadth(letter)"
    >
      {{ letter }}
    </text>
    <text v-if="value !== null" class="value" x="9.3" y="8.4">{{ value }}</text>
  </g>
</template>

<style scoped>
.side {
  fill: var(--boxwood-edge);
}
.face {
  fill: var(--boxwood);
}
.letter {
  fill: #20180a;
  font-family: var(--slab);
  font-weight: 700;
  text-anchor: middle;
}
.value {
  fill: #4a3a17;
  font: 700 2.6px var(--sans);
  letter-spacing: -0.15px;
  text-anchor: end;
}
.blank .letter {
  fill: var(--red);
}
.star {
  fill: var(--red);
}
circle {
  fill: none;
  stroke: var(--red);
  stroke-width: 0.4;
}
.last .face {
  fill: #ffcf5c;
}
.leave .face {
  fill: #e3c787;
}
.proposed .face {
  fill: #fff;
  stroke: #10151f;
  stroke-width: 0.5;
}
.proposed .side {
  fill: #10151f;
}
</style>
