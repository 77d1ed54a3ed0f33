<script setup lang="ts">
import { t } from '../../lib/language';
import { useQuery } from '../../lib/query';
import ModalDialog from '../common/ModalDialog.vue';

/** `beyondApp` leaves out the app's own folder. */
defineProps<{ title: string; about: string; beyondApp?: boolean }>();
defineEmits<{ chosen: [place: string]; close: [] }>();

const { data: safety } = useQuery('safety', () => ({}));
</script>

<template>
  <ModalDialog :title="title" @close="$emit('close')">
    <p>{{ about }}</p>
    <template v-for="{ key, kind, path } in safety?.places" :key="key">
      <button v-if="!beyondApp || kind !== 'app'" type="button" class="place" @click="$emit('chosen', key)">
        {{ t(`place.${kind}`) }}<span class="muted small clipped">{{ path }}</span>
      </button>
    </template>
    <button v-if="safety?.canAsk" type="button" class="place" @click="$emit('chosen', 'ask')">
      {{ t('place.ask') }}
    </button>
    <template #aside><slot /></template>
  </ModalDialog>
</template>

<style scoped>
.place {
  flex: none;
  justify-content: space-between;
  padding: 0.7rem 0.9rem;
  font-size: 1.1rem;
  white-space: nowrap;
}
</style>
