<script setup lang="ts">
import { t } from '../lib/language';
import { useLink } from './link';

const { online } = useLink();
</script>

<template>
  <main>
    <h1>{{ t(online ? 'bar.working' : 'device.unreachable') }}</h1>
  </main>
</template>

<style scoped>
main {
  display: grid;
  min-height: 100vh;
  padding: 1.5rem;
  place-items: center;
  background: var(--pine);
}
h1 {
  color: #fff;
  font-size: 1.3rem;
  text-align: center;
}
</style>
