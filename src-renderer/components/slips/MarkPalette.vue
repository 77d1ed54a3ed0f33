<script setup lang="ts">
import { type Mark, MARKS, WARNING_MARKS } from '#shared/event/slip';
import { t } from '../../lib/language';

defineProps<{ marks: Mark[] }>();
defineEmits<{ toggle: [mark: Mark] }>();
</script>

<template>
  <ul class="options floating" role="listbox" aria-multiselectable="true" :aria-label="t('term.sanction')">
    <li
      v-for="(mark, at) in MARKS"
      :key="mark"
      class="row small"
      role="option"
      :aria-selected="marks.includes(mark)"
      @mousedown.prevent="$emit('toggle', mark)"
    >
      <kbd>{{ at + 1 }}</kbd>
      <span class="grow">{{ t(`mark.${mark}`) }}</span>
      <span v-if="at < WARNING_MARKS.length" class="tag warning">{{ t('term.warningsShort') }}</span>
      <span v-else class="tag zero">{{ t('sanction.zero') }}</span>
    </li>
  </ul>
</template>
