<script setup lang="ts">
import { computed } from 'vue';
import { type Board, type LaidTile, step, tileAt } from '#shared/game/board';
import { formatSquare, parseReference, parseWord, rowName } from '#shared/game/notation';
import type { Ruleset } from '#shared/game/ruleset';
import { faceValue, type Play } from '#shared/game/scoring';
import { t } from '../../lib/language';
import BoardSquares from './BoardSquares.vue';
import TileShape from './TileShape.vue';

/** `proposed` is shown on top of the board; `last`, already on it, is picked out. The slot draws over both. */
const props = defineProps<{ rules: Ruleset; board: Board; proposed?: Play | null; last?: Play | null }>();

const MARGIN = 6.5;

const columns = computed(() => props.rules.layout[0]!.length);
const box = computed(() => ({
  x: -MARGIN,
  y: -MARGIN,
  width: columns.value * 10 + MARGIN + 2,
  height: props.board.length * 10 + MARGIN + 2,
}));
/** A tall board takes no more room than a square one. */
const aspectRatio = computed(() => Math.max(1, box.value.width / box.value.height));
function tilesOf(play: Play | null | undefined): LaidTile[] {
  const word = parseWord(props.rules, play?.word ?? '', true);
  const reference = parseReference(play?.reference ?? '');
  if (!word.ok || !reference.ok) return [];
  return word.value.map((tile, at) => ({ ...tile, ...step(reference.value, reference.value.direction, at) }));
}

const tiles = computed(() => {
  const last = new Set(tilesOf(props.last).map(formatSquare));
  const laid = props.board.flatMap((squares, row) =>
    squares.flatMap((tile, column) =>
      tile
        ? {
            row,
            column,
            ...tile,
            look: last.has(formatSquare({ row, column })) ? ('last' as const) : undefined,
          }
        : [],
    ),
  );
  const proposed = tilesOf(props.proposed).filter((tile) => !tileAt(props.board, tile));
  return [...laid, ...proposed.map((tile) => ({ ...tile, look: 'proposed' as const }))];
});
const origin = computed(() => tilesOf(props.proposed)[0]);
</script>

<template>
  <svg
    :viewBox="Object.values(box).join(' ')"
    :style="{ aspectRatio }"
    role="img"
    :aria-label="t('game.board')"
  >
    <rect v-bind="box" rx="2.5" class="frame" />
    <text
      v-for="n in columns"
      :key="`column${n}`"
      class="axis"
      :class="{ lit: origin?.column === n - 1 }"
      :x="n * 10 - 5"
      y="-1.7"
    >
      {{ n }}
    </text>
    <text
      v-for="n in board.length"
      :key="`row${n}`"
      class="axis"
      :class="{ lit: origin?.row === n - 1 }"
      x="-3.2"
      :y="n * 10 - 3.5"
    >
      {{ rowName(n - 1) }}
    </text>
    <BoardSquares :rules="rules" />
    <TileShape
      v-for="tile in tiles"
      :key="formatSquare(tile)"
      :transform="`translate(${tile.column * 10} ${tile.row * 10})`"
      :letter="tile.letter"
      :value="tile.blank ? null : faceValue(rules, tile)"
      :look="tile.look"
    />
    <slot />
  </svg>
</template>

<style scoped>
svg {
  display: block;
  width: 100%;
  user-select: none;
  /* A layer of its own: the board is costly to paint, and most changes are beside it. */
  will-change: transform;
}
.frame {
  fill: var(--pine);
}
.axis {
  fill: #dcebe2;
  font: 700 4.2px var(--slab);
  font-variant-numeric: lining-nums;
  text-anchor: middle;
}
.axis.lit {
  fill: #ffcf5c;
  font-size: 5.2px;
}
</style>
