<script setup lang="ts">
import { useKeys } from '../../lib/keys';
import { language, t } from '../../lib/language';
import { useQuery } from '../../lib/query';
import PaperPreview from '../common/PaperPreview.vue';

const props = defineProps<{ id: number }>();
const emit = defineEmits<{ close: [] }>();
const {
  data: pdf,
  faults,
  settled,
} = useQuery('tableRecord', () => ({ id: props.id, language: language.value }));
useKeys({ Escape: () => emit('close') });
</script>

<template>
  <div class="page">
    <PaperPreview :pdf :faults :settled>
      <button @click="emit('close')">
        {{ t('table.back') }}<kbd>{{ t('key.escape') }}</kbd>
      </button>
    </PaperPreview>
  </div>
</template>
