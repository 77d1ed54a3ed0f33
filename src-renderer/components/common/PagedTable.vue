<script setup lang="ts" generic="T">
import { ref } from 'vue';
import { t } from '../../lib/language';

defineProps<{ rows: readonly T[]; empty?: string }>();
defineSlots<{ head: () => unknown; default: (props: { row: T }) => unknown }>();

const PAGE = 200;
const shown = ref(PAGE);
</script>

<template>
  <div class="card flush scroll grow" tabindex="0">
    <table>
      <thead>
        <tr>
          <slot name="head" />
        </tr>
      </thead>
      <tbody>
        <tr v-for="(row, at) in rows.slice(0, shown)" :key="at">
          <slot :row="row" />
        </tr>
      </tbody>
    </table>
    <p v-if="rows.length > shown">
      <button @click="shown += 2 * PAGE">{{ t('list.more', { more: rows.length - shown }) }}</button>
    </p>
    <p v-if="rows.length === 0" class="muted">{{ empty }}</p>
  </div>
</template>

<style scoped>
p {
  padding: 1rem;
  text-align: center;
}
</style>
