<script setup lang="ts">
import { t } from '../lib/language';
import { useLink } from './link';

const { online } = useLink();
</script>

<template>
  <span class="tag" :class="{ zero: !online }" aria-live="polite">{{
    t(online ? 'device.online' : 'device.offline')
  }}</span>
</template>
