<script setup lang="ts">
import { computed } from 'vue';
import { t } from '../../lib/language';
import { useQuery } from '../../lib/query';
import { rulesetTitle } from './title';

const name = defineModel<string>({ required: true });
const { data } = useQuery('rulesets', () => ({}));
const names = computed(() => data.value?.rulesets.map(({ id }) => id) ?? [name.value]);
</script>

<template>
  <label class="field">
    <span>{{ t('rulesets.choose') }}</span>
    <select v-model="name">
      <option v-for="id in names" :key="id" :value="id">{{ rulesetTitle(id) }}</option>
    </select>
  </label>
</template>
