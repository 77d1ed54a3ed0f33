<script setup lang="ts">
import { t } from '../../lib/language';

const emit = defineEmits<{ act: [] }>();

/** The second click of a double click would land on the next step's button. */
function click(event: MouseEvent): void {
  if (event.detail <= 1) emit('act');
}
</script>

<template>
  <button class="primary" @click="click">
    <span class="clipped"><slot /></span><kbd>{{ t('key.enter') }}</kbd>
  </button>
</template>
