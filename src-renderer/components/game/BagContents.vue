<script setup lang="ts">
import { computed } from 'vue';
import { BLANK } from '#shared/game/ruleset';
import { countOf } from '#shared/game/tiles';
import { t } from '../../lib/language';
import { useDesk } from '../../stores/app';

const desk = useDesk();
const counts = computed(() =>
  [...desk.value.game.rules.letters.map(({ letter }) => letter), BLANK].map((tile) => ({
    tile,
    count: countOf(desk.value.bag, tile),
  })),
);
</script>

<template>
  <section>
    <h3>{{ t('game.bag', { n: desk.bag.length }) }}</h3>
    <ul>
      <li v-for="{ tile, count } in counts" :key="tile" :class="{ gone: count === 0 }">
        <span class="word">{{ tile }}</span>{{ count || '' }}
      </li>
    </ul>
  </section>
</template>

<style scoped>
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
