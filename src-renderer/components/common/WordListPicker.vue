<script setup lang="ts">
import { computed } from 'vue';
import type { Upload } from '#shared/api/calls';
import { t, translator } from '../../lib/language';
import { useApp } from '../../stores/app';
import FileButton from './FileButton.vue';

const app = useApp();

/** The open event's list, or the one for new events. */
const chosen = computed(() => {
  const info = app.desk?.event.lexicon;
  if (!info) return app.home!.defaultLexicon;
  return info.kind === 'authoritative' ? info.fingerprint : info.kind;
});

async function choose(choice: string): Promise<void> {
  await app.run(app.desk ? 'useLexicon' : 'setDefaultLexicon', { choice });
}

async function importList(file: Upload): Promise<void> {
  const reply = await app.run('importWords', { file });
  if (!reply) return;
  if (app.desk) await choose(reply.fingerprint);
  app.tell(reply.said);
}
</script>

<template>
  <section class="card stack">
    <div class="row">
      <h2 class="grow">{{ t('words.title') }}</h2>
      <FileButton class="slim" @chosen="importList">{{ t('words.import') }}</FileButton>
    </div>
    <p v-if="app.desk?.lexiconMissing" class="note bad">
      {{ t('lexicon-missing', { name: app.desk.event.lexicon.name }) }}
    </p>
    <div class="row wrap">
      <button
        v-for="{ choice, info } in app.home!.lexicons"
        :key="choice"
        class="slim"
        :aria-pressed="choice === chosen"
        @click="choose(choice)"
      >
        {{ translator.lexicon(info) }}
      </button>
    </div>
    <p class="muted small">
      {{ t(chosen === 'practice' || chosen === 'none' ? `words.${chosen}` : 'words.authoritative') }}
    </p>
  </section>
</template>
