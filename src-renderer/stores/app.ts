/** What every screen shares: the open event, the screen on show, and the way to send a command. */
import { defineStore } from 'pinia';
import { computed, type ComputedRef, ref, shallowRef } from 'vue';
import type { CommandName, Download, QueryName, Reply, Request } from '#shared/api/calls';
import type { Preferences } from '#shared/api/preferences';
import type { Desk, Home } from '#shared/api/views';
import { type Notice, Refused } from '#shared/notice';
import { call, noticesOf } from '../lib/api';
import { save } from '../lib/files';
import { chosenLanguage } from '../lib/language';
import { sound } from '../lib/sound';
import { keepUnchanged } from '../lib/unchanged';

export type Screen =
  | 'game'
  | 'ranking'
  | 'players'
  | 'moves'
  | 'papers'
  | 'tournament'
  | 'settings'
  | 'sheet'
  | 'room'
  | 'words'
  | 'play'
  | 'rulesets'
  | 'home'
  | 'directory'
  | 'season';
type DownloadName = { [K in QueryName]: Reply<K> extends Download ? K : never }[QueryName];

/** These take seconds and change nothing meanwhile, so slips need not queue behind them. */
const SLOW: readonly CommandName[] = ['importWords', 'prepareGame', 'setSecondFolder'];

const OWN_CHANGE_MS = 100;
const MOST_REPORTED = 8000;

export const useApp = defineStore('app', () => {
  const home = shallowRef<Home | null>(null);
  const desk = shallowRef<Desk | null>(null);
  /** When `desk` arrived, by `performance.now`: the clock counts on from there. */
  const deskTime = ref(0);
  const screen = ref<Screen>('home');
  const sheetOf = ref({ playerId: 0, moveId: 0 });
  /** Whether the game screen, when next shown, starts in the slips. */
  const wantsSlips = ref(false);
  const revision = ref(0);
  /** The revision that the referee's last command, other than a slip, led to. */
  const ownRevision = ref(0);
  const connected = ref(true);
  const working = ref(0);
  const status = shallowRef<{ notices: Notice[]; bad: boolean }>({ notices: [], bad: false });
  const question = shallowRef<{ notices: Notice[]; answer: ((yes: boolean) => void) | null } | null>(null);
  const reported = new Set<string>();
  let sentAt = 0;
  let soon: ReturnType<typeof setTimeout> | undefined;
  let gameId: number | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let refreshing = Promise.resolve();
  let waiting: Promise<void> | null = null;

  async function load(): Promise<void> {
    waiting = null;
    let asked = gameId;
    // Most often the same event is still open, so its desk is asked for at once.
    const likely = desk.value && call('desk', { gameId }).catch(() => null);
    const next = await call('home', {});
    const otherEvent = next.openKey !== home.value?.openKey;
    if (otherEvent) asked = gameId = undefined;
    const nextDesk = next.openKey
      ? (!otherEvent && (await likely)) || (await call('desk', { gameId: asked }))
      : null;
    // The game on show stays so until the referee picks another.
    if (gameId === asked) gameId = nextDesk?.game.id;
    home.value = keepUnchanged(home.value, next);
    desk.value = keepUnchanged(desk.value, nextDesk);
    deskTime.value = performance.now();
    chosenLanguage.value = next.preferences.language;
    if (otherEvent) screen.value = nextDesk ? 'game' : 'home';
    revision.value++;
  }

  function refresh(): Promise<void> {
    return (waiting ??= refreshing =
      refreshing.then(load).catch((error: unknown) => tell(noticesOf(error), true)));
  }

  /** What the referee has just done reaches the screen first. */
  function refreshSoon(): void {
    soon ??= setTimeout(
      () => {
        soon = undefined;
        void refresh();
      },
      sentAt + OWN_CHANGE_MS - performance.now(),
    );
  }

  function connect(): void {
    const changes = new EventSource('/api/changes');
    changes.onerror = () => (connected.value = false);
    changes.onmessage = ({ data }) => {
      connected.value = true;
      if (data === 'changed') refreshSoon();
    };
  }

  function signal(which: Parameters<typeof sound>[0]): void {
    if (home.value?.preferences.sound) sound(which);
  }

  function tell(notices: Notice[], bad = false): void {
    status.value = { notices, bad };
  }

  /** A fault of ours, in the page: it goes to the error log, and the desk carries on. */
  function reportFault(error: unknown): void {
    tell(noticesOf(error), true);
    if (error instanceof Refused) return;
    const text = (error instanceof Error && error.stack) || String(error);
    if (reported.has(text)) return;
    reported.add(text);
    call('reportError', { text: text.slice(0, MOST_REPORTED) }).catch(() => {});
  }

  function complain(error: unknown): void {
    if (!(error instanceof Refused)) return reportFault(error);
    const notices = noticesOf(error);
    tell(notices.slice(0, 1), true);
    if (notices.length > 1 || notices[0]?.at?.file) question.value = { notices, answer: null };
    signal('refusal');
  }

  /** Commands reach the server in the order given, however fast the typing. */
  async function send<K extends CommandName>(name: K, request: Request<K>): Promise<Reply<K>> {
    sentAt = performance.now();
    const sent = queue.then(() => call(name, request));
    if (!SLOW.includes(name)) queue = sent.catch(() => {});
    const reply = await sent;
    if (reply.said.length > 0 || status.value.bad) tell(reply.said);
    if (name === 'enterSlips') {
      // A slip leaves every screen's requests valid, so they need not wait for the desk.
      revision.value++;
      refreshSoon();
    } else {
      await refresh();
      ownRevision.value = revision.value;
    }
    return reply;
  }

  async function guarded<T>(work: () => Promise<T>): Promise<T | null> {
    working.value++;
    try {
      return await work();
    } catch (error) {
      complain(error);
      return null;
    } finally {
      working.value--;
    }
  }

  /** Sends a command, puts its questions to the referee, and shows a refusal. Null unless it went through. */
  function run<K extends CommandName>(name: K, request: Request<K>): Promise<Reply<K> | null> {
    return guarded(() =>
      send(name, request).catch(async (error: unknown) => {
        if (!(error instanceof Refused && error.confirmable)) throw error;
        const yes = await new Promise<boolean>(
          (answer) => (question.value = { notices: error.notices, answer }),
        );
        return yes ? send(name, { ...request, confirm: true }) : null;
      }),
    );
  }

  function download<K extends DownloadName>(name: K, request: Request<K>): Promise<unknown> {
    return guarded(async () => save((await call(name, request)) as Download));
  }

  /** Takes up the offer that came with the refusal of a file. */
  function openBackup({ params }: Notice): Promise<unknown> {
    return run('openBackupOf', { name: String(params!.name) });
  }

  function prefer(changes: Partial<Preferences>): Promise<unknown> {
    return run('setPreferences', { ...home.value!.preferences, ...changes });
  }

  function goTo(next: Screen, inSlips = false): void {
    screen.value = next;
    wantsSlips.value = inSlips;
  }

  function showGame(id: number): Promise<void> {
    gameId = id;
    return refresh();
  }

  function showSheet(playerId: number, moveId = 0): void {
    sheetOf.value = { playerId, moveId };
    screen.value = 'sheet';
  }

  const busy = computed(() => working.value > 0 && !question.value);
  return {
    ...{ home, desk, deskTime, screen, sheetOf, wantsSlips, revision, connected, busy, status, question },
    ...{ connect, signal, tell, complain, send, run, download, prefer, showGame, showSheet },
    ...{ ownRevision, goTo, reportFault, openBackup },
  };
});

/** For the screens that are shown only while an event is open. */
export function useDesk(): ComputedRef<Desk> {
  const app = useApp();
  let last = app.desk!;
  return computed(() => (last = app.desk ?? last));
}
