<script setup lang="ts">
import { language, t } from '../../lib/language';
import { useQuery } from '../../lib/query';
import ModalDialog from '../common/ModalDialog.vue';
import PaperPreview from '../common/PaperPreview.vue';

const props = defineProps<{ id: number }>();
const emit = defineEmits<{ close: [] }>();
const { data: pdf, faults, settled } = useQuery('tableRecord', () => ({ id: props.id, language: language.value }));
</script>

<template>
  <ModalDialog :title="t('table.record')" wide @close="emit('close')">
    <PaperPreview class="preview" :pdf :faults :settled />
  </ModalDialog>
</template>

<style scoped>
.preview {
  flex: 0 1 70vh;
}
</style>
