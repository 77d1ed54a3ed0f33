<script setup lang="ts">
/** The page of every device in the room. The code with which it joins says what it becomes. */
import { shallowRef } from 'vue';
import type { RoomReplies } from '#shared/api/room';
import type { Notice } from '#shared/notice';
import { noticesOf } from '../lib/api';
import JoinedDevice from './JoinedDevice.vue';
import JoinForm from './JoinForm.vue';
import { isCutOff, post } from './link';
import { inTab, onDevice } from './storage';

type Pass = RoomReplies['join'] & { code: string };

// Each tab keeps its own role; a new one takes up the device's last.
const pass = shallowRef(inTab.get<Pass>('pass') ?? onDevice.get<Pass>('pass'));
const faults = shallowRef<Notice[]>([]);

function keep(next: Pass | null): void {
  for (const shelf of [inTab, onDevice]) shelf.set('pass', next);
  [pass.value, faults.value] = [next, []];
}

async function join(code: string): Promise<void> {
  try {
    keep({ ...(await post('join', { code })), code });
  } catch (error) {
    faults.value = noticesOf(error);
    if (!isCutOff(error)) pass.value = null;
  }
}

/** A QR code brings its code in the address, where it must not stay for others to read. */
function joinByAddress(): void {
  const code = location.hash.slice(1);
  history.replaceState(null, '', '/room');
  if (code === '' || code === pass.value?.code) return;
  pass.value = null;
  void join(code);
}

joinByAddress();
window.addEventListener('hashchange', joinByAddress);
</script>

<template>
  <JoinedDevice
    v-if="pass"
    :key="pass.token"
    :role="pass.role"
    :token="pass.token"
    @join="join"
    @leave="keep(null)"
  />
  <JoinForm v-else :faults="faults" @join="join" />
</template>
