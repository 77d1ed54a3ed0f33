<script setup lang="ts">
import type { Phase } from '../lib/countdown';
import { t } from '../lib/language';

defineProps<{ phase: Phase; text: string }>();
</script>

<template>
  <strong role="timer" class="clock" :class="phase">
    <span v-if="phase === 'over'" class="words">{{ t('clock.over') }}</span>
    <template v-else>{{ text }}</template>
    <span v-if="phase === 'paused'" class="paused-sign">{{ t('clock.pause') }}</span>
  </strong>
</template>

<style scoped>
.clock {
  position: relative;
  display: grid;
  place-items: center;
  height: 1.25em;
  border-radius: 0.12em;
  background: var(--pine-soft);
  color: var(--pine-pale);
  line-height: 1;
}
.running {
  background: #fff;
  color: var(--ink);
}
.alert {
  background: #ffcf5c;
  color: var(--ink);
}
.over {
  background: var(--red);
  color: #fff;
}
.words {
  font-size: 0.55em;
}
.paused-sign {
  position: absolute;
  bottom: 0.1em;
  color: #ffcf5c;
  font-size: max(0.17em, 10px);
  letter-spacing: 0.1em;
  text-transform: uppercase;
}
</style>
