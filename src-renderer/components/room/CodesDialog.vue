<script setup lang="ts">
import { call } from '../../lib/api';
import { language, t } from '../../lib/language';
import { useLatest } from '../../lib/latest';
import ModalDialog from '../common/ModalDialog.vue';
import PaperPreview from '../common/PaperPreview.vue';

const props = defineProps<{ address: string }>();

// Not asked again at each change in the room: the codes stay the same.
const request = (): { address: string; language: typeof language.value } => ({
  address: props.address,
  language: language.value,
});
const { data, faults, settled } = useLatest(request, () => call('tableCodes', request()));
</script>

<template>
  <ModalDialog :title="t('room.codes')" wide>
    <PaperPreview class="preview" :pdf="data" :faults="faults" :settled="settled" />
  </ModalDialog>
</template>

<style scoped>
.preview {
  flex: 0 1 70vh;
}
</style>
