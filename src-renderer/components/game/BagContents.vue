<script setup lang="ts">
import { computed } from 'vue';
import { BLANK, type Ruleset } from '#shared/game/ruleset';
import { countOf, type Tiles } from '#shared/game/tiles';
import { t } from '../../lib/language';

const props = defineProps<{ rules: Ruleset; bag: Tiles }>();
const counts = computed(() =>
  [...props.rules.letters.map(({ letter }) => letter), BLANK].map((tile) => ({
    tile,
    count: countOf(props.bag, tile),
  })),
);
</script>

<template>
  <section>
    <h2>{{ t('game.bag', { n: bag.length }) }}</h2>
    <ul>
      <li v-for="{ tile, count } in counts" :key="tile" :class="{ gone: count === 0 }">
        <span class="word">{{ tile }}</span>{{ count || '' }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
h2 {
  font-size: 1.05rem;
}
ul {
  display: grid;
  grid-template-columns: repeat(9, 1fr);
  gap: 3px;
  margin-top: 0.3rem;
}
li {
  display: flex;
  align-items: baseline;
  justify-content: space-between;
  padding: 0.1rem 0.22rem;
  border-radius: 4px;
  background: var(--boxwood);
  font-size: 0.8rem;
}
.word {
  font-size: 1rem;
}
.gone {
  background: none;
  color: #6f7169;
  text-decoration: line-through;
}
</style>
