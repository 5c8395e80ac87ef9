<script setup lang="ts">
import { ChevronsDown, ChevronsLeft, ChevronsRight, ChevronsUp } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, watch } from 'vue';
import type { Review } from '@/harbor/design/review';
import BattleForm from './BattleForm.vue';
import ExitsForm from './ExitsForm.vue';
import ObjectiveButtons from './ObjectiveButtons.vue';
import PieceForm from './PieceForm.vue';
import PieceList from './PieceList.vue';
import RulesForm from './RulesForm.vue';
import { TABS, type Room, type Tab } from './tools';
import { useWorkbench } from './workbench';

const ClassPicker = defineAsyncComponent(() => import('./ClassPicker.vue'));
const ClassesForm = defineAsyncComponent(() => import('./ClassesForm.vue'));

defineProps<{ review: Review | undefined }>();
const tab = defineModel<Tab>({ required: true });
const room = defineModel<Room>('room', { required: true });
const { selection, examined, kit, sketch } = useWorkbench();
const scroller = ref<HTMLElement>();

watch(selection, (pieces) => pieces.length > 0 && (tab.value = 'Pieces'));
const tabs = computed(() => {
  const { classes, gunTypes } = sketch.value;
  return TABS.filter(
    (one) => one !== 'Classes' || one === tab.value || Object.keys({ ...classes, ...gunTypes }).length > 0,
  );
});

// The palette stays while classes are being placed, and gives way to the form of a unit that is picked.
const isInspecting = ref(false);
watch([selection, sketch, () => kit.tool], ([pieces, now, tool], [, before, toolBefore]) => {
  isInspecting.value =
    pieces.length > 0 &&
    tool === toolBefore &&
    (now === before || (isInspecting.value && now.units.length === before.units.length));
});
watch([tab, () => kit.tool === 'class' && !isInspecting.value], () => scroller.value?.scrollTo(0, 0));
</script>

<template>
  <aside :class="`for-${room}`">
    <nav aria-label="Forms">
      <button v-for="one in tabs" :key="one" :aria-pressed="tab === one" @click="tab = one">{{ one }}</button>
      <button
        class="fold upright"
        :aria-label="room === 'forms' ? 'Show the chart' : 'Give the forms the whole screen'"
        @click="room = room === 'forms' ? 'shared' : 'forms'"
      >
        <component :is="room === 'forms' ? ChevronsDown : ChevronsUp" />
      </button>
      <button
        class="fold sideways"
        :aria-label="room === 'chart' ? 'Show the forms' : 'Give the chart the whole screen'"
        @click="room = room === 'chart' ? 'shared' : 'chart'"
      >
        <component :is="room === 'chart' ? ChevronsLeft : ChevronsRight" />
      </button>
    </nav>
    <h2 class="unseen">{{ tab }}</h2>
    <div ref="scroller" class="forms more-below">
      <fieldset class="stack" :disabled="!examined" :aria-label="tab">
        <template v-if="tab === 'Pieces'">
          <PieceList :brief="selection.length > 0 || ['exit', 'class', 'objective'].includes(kit.tool)" />
          <ExitsForm v-if="kit.tool === 'exit'" />
          <ClassPicker v-else-if="kit.tool === 'class' && !isInspecting" />
          <template v-else-if="selection.length > 0">
            <button v-if="kit.tool === 'class'" class="button" @click="isInspecting = false">
              Back to the classes
            </button>
            <PieceForm :exposed="review?.exposed ?? []" />
          </template>
          <ObjectiveButtons v-else-if="kit.tool === 'objective'" />
          <ol v-else class="soft">
            <li>Draw the coast with <b>Land</b>, or reshape what is there with <b>Select</b>.</li>
            <li>Place <b>warships</b> for each side, and the forts, towns and merchantmen to fight over.</li>
            <li>Name it and set the clock under <b>Battle</b>.</li>
            <li>Watch the balance settle below. Tap it for ways to make the game fair.</li>
            <li><b>Test-play</b> it.</li>
          </ol>
        </template>
        <BattleForm v-else-if="tab === 'Battle'" :contact="review?.contact" />
        <RulesForm v-else-if="tab === 'Rules'" />
        <ClassesForm v-else />
      </fieldset>
    </div>
    <slot />
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-left: 1px solid var(--rule);
}

nav {
  display: flex;
  flex: none;
  height: 46px;
  container-type: inline-size;
  background: var(--sunken);
}

nav button {
  flex: 1;
  border-bottom: 1px solid var(--rule);
  font: min(19px, var(--letters, 6.4cqw)) var(--titles);
  text-align: center;
  outline-offset: -3px;
}

nav [aria-pressed='true'] {
  border-color: transparent;
  background: var(--paper);
  box-shadow: inset 0 3px var(--brass);
}

.forms {
  position: relative;
  flex: 1;
  min-height: 0;
  padding: 8px 12px 14px;
  overflow-y: auto;
}

.forms :deep(h2) {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-top: 6px;
  padding-top: 10px;
  border-top: 1px solid var(--rule);
  font-size: 19px;
}

ol {
  display: grid;
  gap: 8px;
  padding: 12px 0 0 22px;
  border-top: 1px solid var(--rule);
}

nav .fold {
  display: none;
  flex: 0 0 38px;
  place-content: center;
  border-left: 1px solid var(--rule);
  font-size: 18px;
}

@media (max-width: 560px), (max-height: 500px) {
  nav {
    --letters: 5.2cqw;

    height: 38px;
  }
}

@media (max-width: 560px) and (min-height: 501px) {
  nav .upright {
    display: grid;
  }
}

@media (max-height: 500px) {
  nav .sideways {
    display: grid;
  }

  .for-chart > :not(nav),
  .for-chart > :slotted(*),
  .for-chart nav > :not(.sideways) {
    display: none;
  }

  .for-chart nav {
    height: 100%;
  }
}
</style>
