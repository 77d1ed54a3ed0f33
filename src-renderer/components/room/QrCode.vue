<script setup lang="ts">
import { computed } from 'vue';
import { qrSquare } from '#shared/qr';

const props = defineProps<{ text: string }>();

const square = computed(() => qrSquare(props.text));
const path = computed(() =>
  square.value.runs.map(({ x, y, length }) => `M${x} ${y}h${length}v1h-${length}z`).join(''),
);
</script>

<template>
  <svg
    :viewBox="`0 0 ${square.side} ${square.side}`"
    role="img"
    :aria-label="text"
    shape-rendering="crispEdges"
  >
    <rect width="100%" height="100%" fill="#fff" />
    <path :d="path" />
  </svg>
</template>
