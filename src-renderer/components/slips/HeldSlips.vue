<script setup lang="ts">
import { computed } from 'vue';
import { entryText } from '../../lib/entries';
import { say, t } from '../../lib/language';
import type { HeldLine } from '../../stores/slips';
import { useOutlet } from './outlet';

defineEmits<{ edit: [line: HeldLine] }>();

const slips = useOutlet();
const line = computed(() => slips.held[0]);
</script>

<template>
  <div v-if="line" class="note bad stack held" role="alert">
    <p>
      <strong>{{ t('slips.held', { move: line.move, tables: line.tables }) }}</strong>
      {{ ' ' }}<span class="word typed">{{ line.entry ? entryText(line.entry) : line.text }}</span>
    </p>
    <p class="small">{{ say(...line.notices) }}</p>
    <div class="row" @mousedown.prevent>
      <button v-if="line.confirmable" class="slim" @click="slips.enter(slips.take(line), true)">
        {{ t('dialog.confirm') }}<kbd>{{ t('key.enter') }}</kbd>
      </button>
      <button class="slim" @click="$emit('edit', line)">
        {{ t('slips.retype') }}<kbd>{{ t('key.escape') }}</kbd>
      </button>
      <strong v-if="slips.held.length > 1" class="number">+{{ slips.held.length - 1 }}</strong>
    </div>
  </div>
</template>

<style scoped>
.held {
  gap: 0.25rem;
}
.typed {
  white-space: normal;
}
</style>
