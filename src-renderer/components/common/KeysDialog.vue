<script setup lang="ts">
import { computed } from 'vue';
import type { MessageKey } from '#shared/messages/catalog';
import { t } from '../../lib/language';
import ModalDialog from './ModalDialog.vue';

const sections = computed((): [MessageKey, [string, MessageKey][]][] => [
  [
    'tab.game',
    [
      ['F2', 'keys.game'],
      [t('key.enter'), 'keys.next'],
      ['↑ ↓', 'keys.choose'],
      ['F3', 'keys.slips'],
      ['F4', 'keys.clock'],
      [t('key.escape'), 'pilot.stop'],
      ['Ctrl+Z, Ctrl+Y', 'keys.undo'],
      [t('key.pages'), 'keys.move'],
      ['Ctrl+↑, Ctrl+↓', 'keys.answer'],
      ['/', 'keys.pile'],
      ['+', 'keys.marks'],
    ],
  ],
  [
    'slips.title',
    [
      ['7  32', 'keys.score'],
      ['7  *', 'keys.top'],
      ['7  -', 'keys.absent'],
      ['7  C(H)AT H4', 'keys.word'],
      ['7  CHAT H4 12', 'keys.claimed'],
      ['7  CHAT H4 -', 'keys.noScore'],
      ['7  CHA', 'keys.complete'],
      ['*  *', 'keys.rest'],
      [t('key.space'), 'keys.nextTable'],
    ],
  ],
]);
</script>

<template>
  <ModalDialog :title="t('keys.title')" wide>
    <div class="columns">
      <table v-for="[title, rows] in sections" :key="title" class="small">
        <thead>
          <tr>
            <th colspan="2">{{ t(title) }}</th>
          </tr>
        </thead>
        <tbody>
          <tr v-for="[keys, meaning] in rows" :key="meaning">
            <td class="word">{{ keys }}</td>
            <td>{{ t(meaning) }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </ModalDialog>
</template>

<style scoped>
.word {
  white-space: pre;
}
</style>
