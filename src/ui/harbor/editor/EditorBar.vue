<script setup lang="ts">
import { BookOpen, Braces, Download, FilePlus, FolderOpen, Gavel, Menu, Play, Save } from '@lucide/vue';
import { useEventListener } from '@vueuse/core';
import { useRouter } from 'vue-router';
import { SIDES } from '@/harbor/model/units';
import type { Scenario } from '@/harbor/scenario/schema';
import { beginMatch } from '@/harbor/sequence/save';
import { canChooseFile } from '@/platform/file-handles';
import { freshSeed } from '@/platform/seed';
import { startTestGame } from '../game/start-game';
import type { Controller } from '../game/settings';
import { letterOf } from '../../kit/keys';
import { useSaving } from './useFiles';
import { useWorkbench } from './workbench';
import TitleBar from '../../library/TitleBar.vue';
import UndoButtons from '../../kit/UndoButtons.vue';
import PopMenu from '../../kit/PopMenu.vue';
import PreferenceButtons from '../../kit/PreferenceButtons.vue';

defineEmits<{ open: [] }>();
const showsText = defineModel<boolean>('showsText', { required: true });

const [bench, router] = [useWorkbench(), useRouter()];
const { draft, history, sketch } = bench;
const { trouble } = draft;
const { save, saveAs, saveCopy } = useSaving(bench);

function playable(): Scenario | undefined {
  bench.catchUp();
  if (bench.scenario.value) return bench.scenario.value;
  return void bench.refuse(
    sketch.value.units.length > 0 ? 'It cannot be played until its faults are mended.' : 'Place some units first.',
  );
}

async function umpire(): Promise<void> {
  if (!playable()) return;
  await draft.finish();
  if (trouble.value) bench.refuse('The draft is not stored. Save its file, and open that under Umpire a table.');
  else await router.push({ path: '/new/table', query: { draft: draft.id.value } });
}

/** `people` are the sides that the designer takes; the computer takes the rest. */
async function testPlay(...people: number[]): Promise<void> {
  const scenario = playable();
  if (!scenario) return;
  const seat = (side: number): Controller => (people.includes(side) ? 'person' : 'captain');
  const id = await startTestGame(beginMatch(scenario, freshSeed()), `Test of ${scenario.name}`, {
    seats: [seat(0), seat(1)],
  });
  await router.push(`/design/${draft.id.value}/trial/${id}`);
}

// The fields and the text pane share the draft's one history, so these keys are taken wherever the focus is.
useEventListener('keydown', (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
  const action = { s: save, y: () => bench.redo(), z: () => (event.shiftKey ? bench.redo() : bench.undo()) }[
    letterOf(event)
  ];
  if (!action) return;
  event.preventDefault();
  action();
});
</script>

<template>
  <TitleBar :game="draft" doing="This draft is being edited">
    <small :class="{ calm: !trouble }">{{ trouble ? 'Draft not stored' : 'Draft kept in this browser' }}</small>
    <UndoButtons :can-undo="history.canUndo" :can-redo="history.canRedo" @undo="bench.undo()" @redo="bench.redo()" />
    <button
      class="button quiet"
      title="Show the file beside the chart"
      :aria-pressed="showsText"
      @click="showsText = !showsText"
    >
      <Braces /> <span class="spare">Text</span>
    </button>
    <button class="button quiet" title="Save the scenario's file (Ctrl+S)" @click="save">
      <Save /> <span class="spare">Save</span>
    </button>
    <PopMenu label="Menu">
      <template #button><Menu /> <span class="spare">Menu</span></template>
      <RouterLink class="button quiet" to="/design"><FilePlus /> New scenario, or another draft</RouterLink>
      <button class="button quiet" @click="$emit('open')"><FolderOpen /> Open a scenario file</button>
      <button v-if="canChooseFile()" class="button quiet" @click="saveAs"><Save /> Save as…</button>
      <button class="button quiet" @click="saveCopy"><Download /> Download a copy</button>
      <hr />
      <button class="button quiet on-phone" @click="umpire"><Gavel /> Umpire this</button>
      <button v-for="side in SIDES" :key="side" class="button quiet" @click="testPlay(side)">
        <Play /> Test-play as {{ sketch.sides[side].name }}
      </button>
      <button class="button quiet" @click="testPlay(0, 1)"><Play /> Test-play both sides</button>
      <button class="button quiet" @click="testPlay()"><Play /> Watch the computer play it</button>
      <hr />
      <RouterLink class="button quiet" :to="`/design/${draft.id.value}/manual`"><BookOpen /> The manual</RouterLink>
      <PreferenceButtons />
    </PopMenu>
    <div class="play">
      <button class="button" title="Begin this battle at a table, with models" @click="umpire">
        <Gavel /> Umpire this
      </button>
      <button class="button primary" :title="`Play ${sketch.sides[0].name} against the computer`" @click="testPlay(0)">
        <Play /> <span>Test-play</span>
      </button>
    </div>
  </TitleBar>
</template>

<style scoped>
header :deep(h1) {
  margin-left: 14px;
}

small {
  flex: 1 0 auto;
  padding: 3px 12px 0;
  color: var(--on-desk-soft);
}

@media (max-width: 1100px) {
  header :deep(h1) {
    margin-right: auto;
  }

  .calm {
    display: none;
  }
}

.play {
  display: flex;
  align-items: center;
  gap: 6px;
  margin-left: 6px;
}

@media (max-width: 860px) {
  header :deep(h1) {
    flex: 1 1 0;
    margin-left: 0;
  }
}

@media (min-width: 621px) {
  .on-phone {
    display: none !important;
  }
}

/* One row leaves the chart and the forms their room, so Umpire this is in the menu. */
@media (max-width: 620px) {
  header :deep(.bar) {
    gap: 0;
    padding-inline: 2px 6px;
  }

  header :deep(.bar .button) {
    padding-inline: 8px;
  }

  .play .button:not(.primary) {
    display: none;
  }

  .play span {
    position: absolute;
    clip-path: inset(50%);
  }

  .play .button.primary {
    position: relative;
    width: 44px;
    overflow: hidden;
  }
}
</style>
