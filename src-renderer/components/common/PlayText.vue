<script setup lang="ts">
import { computed } from 'vue';

const props = defineProps<{ word: string }>();
const pieces = computed(() => props.word.split(/(\p{Ll})/u));
</script>

<template>
  <span class="word">
    <span v-for="(piece, at) in pieces" :key="at" :class="{ blank: at % 2 === 1 }">{{
      piece.toUpperCase()
    }}</span>
  </span>
</template>

<style scoped>
/* Circled, as on a slip. */
.blank {
  display: inline-block;
  min-width: 1.25em;
  margin: 0 1px;
  border: 1.5px solid;
  border-radius: 1em;
  color: var(--red);
  line-height: 1.12;
  letter-spacing: 0;
  text-align: center;
}
</style>
