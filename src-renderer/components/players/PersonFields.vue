<script setup lang="ts">
import { useId } from 'vue';
import { MAX_NAME, type Person } from '#shared/event/records';
import { t } from '../../lib/language';

/** Suggestions only: the federations change these over the years, so any text will do. */
const SUGGESTED: Partial<Record<keyof Person, string>> = {
  series: 'Super-série 1A 1B 2A 2B 3A 3B 4A 4B 4C 4D 5A 5B 5C 5D 6A 6B 6C 6D 7',
  category: 'Poussin Benjamin Cadet Junior Espoir Senior Vermeil Diamant Rubis',
};

const person = defineModel<Person>({ required: true });
const id = useId();
</script>

<template>
  <div class="person">
    <label
      v-for="field in ['name', 'licence', 'club', 'federation', 'series', 'category'] as const"
      :key="field"
      class="field"
      :class="field"
    >
      <span>{{ t(`term.${field}`) }}</span>
      <input
        v-model="person[field]"
        :required="field === 'name'"
        :maxlength="MAX_NAME"
        :list="SUGGESTED[field] && id + field"
      />
    </label>
    <datalist v-for="(values, field) in SUGGESTED" :id="id + field" :key="field">
      <option v-for="value in values!.split(' ')" :key="value" :value="value" />
    </datalist>
    <slot />
  </div>
</template>

<style scoped>
.person {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5rem;
}
.name {
  grid-column: span 2;
}
</style>
