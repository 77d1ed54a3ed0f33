<script setup lang="ts">
import { computed } from 'vue';
import { say, t } from '../../lib/language';
import { useApp } from '../../stores/app';
import ModalDialog from './ModalDialog.vue';

const app = useApp();
const offer = computed(() => app.question?.notices.find(({ code }) => code === 'backup-offered'));

function answer(yes: boolean): void {
  if (yes && offer.value) void app.openBackup(offer.value);
  app.question?.answer?.(yes);
  app.question = null;
}
</script>

<template>
  <ModalDialog
    v-if="app.question"
    :title="t(app.question.answer ? 'dialog.sure' : 'dialog.refused')"
    :action="app.question.answer ? t('dialog.confirm') : offer && t('safety.openBackup')"
    @submit="answer(true)"
    @close="answer(false)"
  >
    <ul>
      <li v-for="(notice, at) in app.question.notices" :key="at">{{ say(notice) }}</li>
    </ul>
  </ModalDialog>
</template>

<style scoped>
li {
  padding: 0.15rem 0;
  font-size: 1.05rem;
  overflow-wrap: anywhere;
}
</style>
