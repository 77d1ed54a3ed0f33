<script setup lang="ts">
import type { MarkingRow } from '#shared/api/views';
import { t } from '../../lib/language';

defineProps<{ rows: MarkingRow[] }>();
defineEmits<{ open: [playerId: number] }>();

/** Colour alone would not do: each sanction has its sign too. */
function signOf({ asks, sanction, solo, state }: MarkingRow): string {
  if (asks || solo) return asks ? '?' : '★';
  return state === 'marked' && (sanction === 'warning' || sanction === 'penalty')
    ? t(`sanction.${sanction}`)[0]!
    : '';
}

function titleOf(row: MarkingRow): string {
  const state = row.state === 'marked' ? t(`sanction.${row.sanction!}`) : t(`cell.${row.state}`);
  return `${t('term.tableN', { n: row.table })}, ${row.name}: ${state}`;
}
</script>

<template>
  <ul class="scroll" tabindex="-1">
    <li v-for="row in rows" :key="row.playerId">
      <button
        tabindex="-1"
        :class="[row.state, row.state === 'marked' && row.sanction, { asks: row.asks }]"
        :title="titleOf(row)"
        @click="$emit('open', row.playerId)"
      >
        <span class="table"
          >{{ row.table }}<b>{{ signOf(row) }}</b></span
        >
        <strong>{{ row.state === 'marked' ? row.points : row.state === 'absent' ? '—' : '' }}</strong>
      </button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  display: grid;
  flex: 1;
  grid-template-columns: repeat(auto-fill, minmax(3.2rem, 1fr));
  gap: 0.25rem;
  align-content: start;
}
li {
  content-visibility: auto;
  contain-intrinsic-height: 2.5rem;
}
button {
  display: grid;
  grid-template: auto 1fr / 1fr;
  gap: 0;
  width: 100%;
  height: 2.5rem;
  padding: 0.1rem 0.3rem;
  border-color: transparent;
  background: var(--pine-pale);
  line-height: 1;
}
.table {
  display: flex;
  justify-content: space-between;
  color: var(--muted);
  font-size: 0.78rem;
}
strong {
  font-size: 1.1rem;
}
.unmarked {
  grid-template: 1fr 0 / 1fr;
  border: 2px dashed var(--edge);
  background: #fff;
}
.unmarked .table {
  justify-content: center;
  color: var(--ink);
  font-size: 1.1rem;
}
.away,
.absent {
  background: #ebe7dc;
}
.away .table {
  text-decoration: line-through;
}
.warning,
.penalty,
.asks {
  background: var(--amber-pale);
}
.zero {
  background: var(--red-pale);
}
</style>
