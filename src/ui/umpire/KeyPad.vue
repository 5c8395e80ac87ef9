<script setup lang="ts">
import { Delete } from '@lucide/vue';
import { computed } from 'vue';
import { cardsToDraw } from '@/harbor/combat/deck';
import type { View } from '@/harbor/sequence/view';
import type { Line } from './useLine';

const props = defineProps<{ line: Line; view: View }>();
const { text, face } = props.line;

const SIGNS = [
  { sign: ' ', label: 'Dice', phase: 'any' },
  { sign: '/', label: 'Result', phase: 'any' },
  { sign: '*', label: 'Critical', phase: 'any' },
  { sign: 'x', label: 'Guns', phase: 'fire' },
  { sign: '>', label: 'Rams', phase: 'move' },
  { sign: '=', label: 'Bow to bow', phase: 'move' },
  { sign: '!', label: 'Force', phase: 'any' },
];
const signs = computed(() =>
  SIGNS.filter(({ phase }) => phase === 'any' || phase === props.view.phase || props.line.amending.number.value),
);
const cards = computed(() => [...new Set(cardsToDraw(props.view))]);

const press = (key: string): void => props.line.type(text.value + key);
</script>

<template>
  <!-- The pad types into the line, so pointing can do all that typing can. It never takes the focus from the line. -->
  <div class="pad" role="group" aria-label="Pad" @mousedown.prevent>
    <span>
      <button v-for="key in '1234567890.'" :key class="button digit" tabindex="-1" @click="press(key)">
        {{ key }}
      </button>
      <button class="button digit" tabindex="-1" aria-label="Backspace" @click="text = text.slice(0, -1)">
        <Delete />
      </button>
    </span>
    <span class="signs">
      <button v-for="{ sign, label } in signs" :key="sign" class="button" tabindex="-1" @click="press(sign)">
        <kbd aria-hidden="true">{{ sign.trim() || 'space' }}</kbd> {{ label }}
      </button>
    </span>
    <span v-if="face.question || face.text" class="context">
      <button class="button" @click="line.cancel()"><kbd aria-hidden="true">Esc</kbd> Cancel</button>
    </span>
    <span v-else-if="view.phase === 'move'" class="context">
      <span class="soft">Card by hand</span>
      <button
        v-for="card in cards"
        :key="card"
        class="button digit"
        :aria-label="`Card ${card}, drawn by hand`"
        @click="press(card === 'all' ? '0' : String(card))"
      >
        {{ card }}
      </button>
    </span>
    <span v-else-if="view.phase === 'fire'" class="context">
      <button class="button" :disabled="!face.lit" @click="press('-')">
        <kbd aria-hidden="true">-</kbd> Hold fire
      </button>
      <button class="button" @click="press('.')"><kbd aria-hidden="true">.</kbd> End phase</button>
    </span>
  </div>
</template>

<style scoped>
.pad {
  display: grid;
  grid-template: 'digits signs context' / auto 1fr auto;
  gap: 4px 12px;
  padding: 5px 10px 6px;
  contain: content;
  background: var(--sunken);
  font-size: 14px;
}

/* Each group has a fixed place, so that no key moves under a finger as the phase changes. */
@media (max-width: 1330px) {
  .pad {
    grid-template: 'digits context' 'signs signs' / auto 1fr;
  }
}

.signs {
  grid-area: signs;
}

.pad > span {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 3px;
}

.button {
  padding: 0 7px;
}

.digit {
  min-width: 35px;
  font-size: 16px;
  font-weight: 600;
}

.context {
  grid-area: context;
  justify-content: end;
}

.soft {
  margin-right: 4px;
}
</style>
