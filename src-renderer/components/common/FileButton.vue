<script setup lang="ts">
import { useTemplateRef } from 'vue';
import type { Upload } from '#shared/api/calls';
import { MAX_UPLOAD_MEGABYTES } from '#shared/event/imports';
import { located, notice, Refused } from '#shared/notice';
import { uploadOf } from '../../lib/files';
import { useApp } from '../../stores/app';

defineOptions({ inheritAttrs: false });
defineProps<{ accept?: string }>();
const emit = defineEmits<{ chosen: [file: Upload] }>();

const app = useApp();
const input = useTemplateRef('input');

async function read(): Promise<void> {
  const file = input.value!.files?.[0];
  if (!file) return;
  if (file.size > MAX_UPLOAD_MEGABYTES * 2 ** 20) {
    app.complain(
      new Refused([located(notice('too-large', { megabytes: MAX_UPLOAD_MEGABYTES }), { file: file.name })]),
    );
  } else await uploadOf(file, file.name).then((upload) => emit('chosen', upload), app.complain);
  // So that the same file, once mended, can be chosen again.
  if (input.value) input.value.value = '';
}
</script>

<template>
  <button type="button" v-bind="$attrs" @click="input!.click()"><slot /></button>
  <input ref="input" type="file" hidden :accept="accept" @change="read" />
</template>
