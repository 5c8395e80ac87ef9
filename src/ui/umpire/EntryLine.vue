<script setup lang="ts">
import { CornerDownLeft } from '@lucide/vue';
import { useEventListener, useMediaQuery } from '@vueuse/core';
import { nextTick, onMounted, useTemplateRef, watch } from 'vue';
import UnitBadge from '../shared/UnitBadge.vue';
import type { Line } from './useLine';

const props = defineProps<{ line: Line; logLength: number }>();
const emit = defineEmits<{ help: []; escape: []; correct: [number: number] }>();
const { text, face, amending } = props.line;
const field = useTemplateRef('field');
// On a touch screen the pad takes the place of the system's keyboard, which would cover the sheets.
const isTouch = useMediaQuery('(pointer: coarse)');

/** Vue writes the field only when its face changes, which a lingering line or a key that acts at once may not do. */
function showText(): void {
  if (field.value && field.value.value !== text.value) field.value.value = text.value;
}

function onInput(event: Event): void {
  props.line.type((event.target as HTMLInputElement).value);
  showText();
}

function browse(by: 1 | -1): void {
  const number = (amending.number.value ?? props.logLength + 1) + by;
  if (number > props.logLength) amending.close();
  else if (number >= 1) emit('correct', number);
}

function onKey(event: KeyboardEvent): void {
  const isEmpty = text.value === '';
  const actions: Record<string, (() => void) | false> = {
    // A held Enter must not fire the whole fleet.
    Enter: () => !event.repeat && props.line.submit(),
    Escape: () => (props.line.cancel(), emit('escape')),
    ArrowUp: (isEmpty || amending.number.value !== undefined) && (() => browse(-1)),
    ArrowDown: amending.number.value !== undefined && (() => browse(1)),
    ArrowLeft: isEmpty && (() => props.line.passLight(-1)),
    ArrowRight: isEmpty && (() => props.line.passLight(1)),
    F1: () => emit('help'),
    '?': !text.value.includes(';') && (() => emit('help')),
  };
  const action = actions[event.key];
  if (!action || event.isComposing) return;
  event.preventDefault();
  action();
}

const isField = (target: EventTarget | null): boolean =>
  target instanceof HTMLInputElement || target instanceof HTMLSelectElement;

// Typing goes to the line wherever the focus was left; only a control reached by Tab keeps its own keys.
useEventListener(window, 'keydown', (event) => {
  const isControlKey = event.target !== document.body && ['Enter', ' '].includes(event.key);
  if (
    isField(event.target) ||
    isControlKey ||
    ['Tab', 'Shift', 'F2'].includes(event.key) ||
    event.ctrlKey ||
    event.metaKey
  )
    return;
  field.value?.focus();
  onKey(event);
});
useEventListener(
  window,
  'click',
  (event) => event.detail > 0 && !isField(document.activeElement) && field.value?.focus(),
);
// The rulings' own fields hand the focus back as soon as they are done with.
useEventListener(window, 'change', (event) => event.target instanceof HTMLSelectElement && field.value?.focus());
useEventListener(
  window,
  'keyup',
  (event) => ['Enter', 'Escape'].includes(event.key) && isField(event.target) && field.value?.focus(),
);
onMounted(() => field.value?.focus());
watch(amending.number, (number) => number !== undefined && nextTick(() => field.value?.select()));
</script>

<template>
  <div class="line" :class="{ asking: face.question }">
    <label>
      <UnitBadge v-if="face.lit && !face.question" :id="face.lit.id" :side="face.lit.side" />
      <span v-else class="mark" aria-hidden="true">›</span>
      <input
        ref="field"
        type="text"
        aria-label="Entry"
        aria-describedby="entry-preview"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        :inputmode="isTouch ? 'none' : 'text'"
        :value="face.text"
        @beforeinput="showText"
        @input="onInput"
        @keydown="onKey"
      />
    </label>
    <p id="entry-preview" aria-live="polite">
      <b v-if="face.question" class="question">{{ face.question }}</b>
      <span :class="{ fault: face.intent.fault }">{{ face.intent.text }}</span>
    </p>
    <button class="button primary" :disabled="!face.intent.run" @click="line.submit()"><CornerDownLeft /> Enter</button>
  </div>
</template>

<style scoped>
.line {
  display: flex;
  align-items: center;
  gap: 14px;
  height: 56px;
  contain: strict;
  padding: 0 10px;
  border-top: 2px solid var(--desk-edge);
  background: var(--card);
}

.asking {
  background: var(--lit);
}

label {
  display: flex;
  flex: none;
  align-items: center;
  gap: 10px;
  font-size: 20px;
}

.mark {
  width: 1.3em;
  text-align: center;
}

.question {
  display: block;
}

.question + span {
  font-size: 14px;
}

label input[type='text'] {
  width: 12em;
  border: 2px solid var(--ink-soft);
  font-size: 21px;
  font-weight: 600;
}

p {
  flex: 1;
  max-height: 100%;
  overflow: hidden;
  font-size: 17px;
  line-height: 1.1;
}

@media (max-width: 1100px) {
  label input[type='text'] {
    width: 8em;
  }

  p {
    font-size: 14px;
  }
}
</style>
