<script setup lang="ts">
import { computed } from 'vue';
import { type Facet, FACETS } from '#shared/event/results';
import { t } from '../../lib/language';
import { useDesk } from '../../stores/app';

export interface Scope {
  game?: number;
  only?: { facet: Facet; value: string };
}

const props = defineProps<{ facets: Record<Facet, string[]> }>();
const scope = defineModel<Scope>({ required: true });

const desk = useDesk();
const used = computed(() => FACETS.filter((facet) => props.facets[facet].length > 0));
</script>

<template>
  <label v-if="desk.games.length > 1" class="field">
    <span>{{ t('scope.games') }}</span>
    <select v-model="scope.game">
      <option :value="undefined">{{ t('scope.allGames') }}</option>
      <option v-for="{ number } in desk.games" :key="number" :value="number">
        {{ t('term.gameN', { n: number }) }}
      </option>
    </select>
  </label>
  <label v-if="used.length > 0" class="field">
    <span>{{ t('tab.players') }}</span>
    <select v-model="scope.only" class="only">
      <option :value="undefined">{{ t('scope.all') }}</option>
      <optgroup v-for="facet in used" :key="facet" :label="t(`term.${facet}`)">
        <option v-for="value in facets[facet]" :key="value" :value="{ facet, value }">{{ value }}</option>
      </optgroup>
    </select>
  </label>
</template>

<style scoped>
.only {
  max-width: 10rem;
}
</style>
