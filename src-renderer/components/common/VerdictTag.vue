<script setup lang="ts">
import type { Verdict } from '#shared/event/slip';
import { t } from '../../lib/language';

defineProps<{ verdict: Verdict }>();
</script>

<template>
  <span v-if="verdict.question" class="tag warning">{{ t('slips.toDecide') }}</span>
  <span v-else-if="verdict.sanction !== 'none'" class="tag" :class="verdict.sanction">
    {{ t(`sanction.${verdict.sanction}`) }} §{{ verdict.article }}
  </span>
</template>
