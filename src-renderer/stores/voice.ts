/** Speaks the official announcements (§3.1, §3.4) and the clock's signals, with one of the system's own voices. */
import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { language, say, t } from '../lib/language';
import { useApp } from './app';
import { useClock } from './clock';

/** Players must have the time to take each tile. */
const RATE = 0.85;
/** Some systems never report the end of a sentence, and the autopilot waits for it. */
const PATIENCE_MS = { each: 4000, byCharacter: 250 };

export const useVoice = defineStore('voice', () => {
  const app = useApp();
  const clock = useClock();
  const speech = window.speechSynthesis as SpeechSynthesis | undefined;
  const voices = shallowRef(speech?.getVoices() ?? []);
  speech?.addEventListener('voiceschanged', () => (voices.value = speech.getVoices()));

  const voice = computed(() => {
    const fitting = voices.value.filter(
      ({ lang, localService }) => localService && lang.startsWith(language.value),
    );
    return fitting.find((each) => each.default) ?? fitting[0];
  });
  const available = computed(() => voice.value !== undefined);
  const wanted = computed(() => app.home?.preferences.voice === true);
  let talk = Promise.resolve();
  let hushes = 0;

  function utter(text: string): Promise<void> {
    // A word in capitals would be spelt out.
    const utterance = new SpeechSynthesisUtterance(
      text.replace(/\p{Lu}{2,}/gu, (word) => word.toLowerCase()),
    );
    return new Promise((done) => {
      Object.assign(utterance, {
        voice: voice.value,
        lang: voice.value?.lang,
        rate: RATE,
        onend: done,
        onerror: done,
      });
      setTimeout(done, PATIENCE_MS.each + text.length * PATIENCE_MS.byCharacter);
      speech!.speak(utterance);
    });
  }

  function speak(...lines: string[]): void {
    if (!wanted.value || !available.value) return;
    const turn = hushes;
    for (const line of lines) talk = talk.then(() => (turn === hushes ? utter(line) : undefined));
  }

  function hush(): void {
    hushes++;
    speech?.cancel();
  }

  const due = computed(() => {
    const { desk, home } = app;
    const lines = desk?.open?.announcement ?? desk?.announcement ?? [];
    const move = desk?.open?.id ?? desk?.moves.at(-1)?.id;
    return { game: `${home?.openKey} ${desk?.game.id}`, lines, key: JSON.stringify([move, lines]) };
  });
  // What was on screen when the game came up, and what an undo brings back, has been announced already.
  let heard = new Set([due.value.key]);
  watch(due, ({ game, lines, key }, last) => {
    if (game !== last.game) heard = new Set();
    else if (!heard.has(key)) speak(...lines.map((line) => say(line)));
    heard.add(key);
  });
  watch(
    () => clock.signal,
    (signal) => speak(t(`voice.${signal!.which}`, { seconds: (app.desk?.open?.clock.alertMs ?? 0) / 1000 })),
  );
  watch(wanted, (on) => on || hush());

  return { available, speak, hush, finished: () => talk };
});
