<script setup lang="ts">
import { t } from '../../lib/language';

defineProps<{ connected: boolean }>();
</script>

<template>
  <span class="tag" :class="{ zero: !connected }">{{ t(connected ? 'room.connected' : 'room.away') }}</span>
</template>
