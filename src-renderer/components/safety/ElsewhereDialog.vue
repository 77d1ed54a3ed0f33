<script setup lang="ts">
import { t } from '../../lib/language';
import { useApp } from '../../stores/app';
import PlaceDialog from './PlaceDialog.vue';

const emit = defineEmits<{ close: [] }>();
const app = useApp();

async function saveIn(place: string): Promise<void> {
  if (await app.run('saveElsewhere', { place })) emit('close');
}
</script>

<template>
  <PlaceDialog
    :title="t('safety.elsewhere')"
    :about="t('safety.elsewhereAbout')"
    @chosen="saveIn"
    @close="emit('close')"
  >
    <button type="button" @click="app.download('exportEvent', {})">{{ t('safety.download') }}</button>
  </PlaceDialog>
</template>
