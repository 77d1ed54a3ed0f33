<script setup lang="ts">
import { alphabetOf } from '#shared/game/alphabet';
import { BLANK, type Ruleset } from '#shared/game/ruleset';
import TileShape from '../board/TileShape.vue';

/** One tile off the board, as wide as its parent. */
defineProps<{ rules: Ruleset; tile: string; picked?: boolean }>();
</script>

<template>
  <svg viewBox="0 0 10 10" aria-hidden="true">
    <TileShape
      :letter="tile === BLANK ? '' : tile"
      :value="tile === BLANK ? null : alphabetOf(rules).value(tile)"
      :star="rules.look === 'erudit'"
      :look="picked ? 'last' : undefined"
    />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
}
</style>
