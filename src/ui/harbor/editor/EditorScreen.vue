<script setup lang="ts">
import { useMediaQuery, useStorage } from '@vueuse/core';
import { computed, defineAsyncComponent, onBeforeUnmount, provide, ref, shallowRef, useTemplateRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { pieceAt } from '@/harbor/design/pieces';
import type { Overlays } from '@/harbor/design/review';
import { useOpenFile } from '../../library/useOpenFile';
import BalanceMeter from '../lab/BalanceMeter.vue';
import type { OpenDraft } from '../drafts/draft';
import EditorBar from './EditorBar.vue';
import EditorBoard from './EditorBoard.vue';
import NoticeBar from './NoticeBar.vue';
import OverlayOptions from './OverlayOptions.vue';
import ProblemList from './ProblemList.vue';
import SidePanel from './SidePanel.vue';
import ToolRail from './ToolRail.vue';
import type { Room, Tab } from './tools';
import { PROBLEMS, useReview, type Problem } from './useReview';
import { useToolSettings } from './useToolSettings';
import { layPicture } from './useTracing';
import { Workbench, WORKBENCH } from './workbench';

const props = defineProps<{ draft: OpenDraft }>();
const DraftLab = defineAsyncComponent(() => import('./DraftLab.vue'));
const TextPane = defineAsyncComponent(() => import('./TextPane.vue'));

const TAB_OF_KEY: Record<string, Tab> = { rules: 'Rules', classes: 'Classes', gunTypes: 'Classes' };

const [route, router] = [useRoute(), useRouter()];
const cameFrom = (): string => String(router.options.history.state.back ?? '');

const bench = new Workbench(props.draft);
const { examined, sketch, scenario, emptySides, kit } = bench;
if (examined.value && sketch.value.units.length === 0 && !sketch.value.land?.length) kit.tool = 'land';
if (cameFrom().startsWith('/shipyard')) kit.tool = 'class';
const overlays = shallowRef<Overlays>({ forts: false, fleets: [false, false] });
const [bound, tab, sought] = [ref(Math.min(4, sketch.value.clock.bounds)), ref<Tab>('Pieces'), shallowRef<Problem>()];
const room = ref<Room>('shared');
watch(useMediaQuery('(max-height: 500px)'), () => (room.value = 'shared'));
const showsText = useStorage('harbor-umpire:editor-text', false);
const { review, isFresh, problems } = useReview(bench, overlays);
useToolSettings(bench);
provide(WORKBENCH, bench);
provide(PROBLEMS, problems);
onBeforeUnmount(() => bench.catchUp());

const open = useOpenFile({
  picture: (file) => layPicture(bench, file).then(() => (kit.tool = 'trace')),
  writesBack: true,
});

// A file that cannot be drawn can be mended only as text.
if (!examined.value) showsText.value = true;
watch(showsText, (shows) => shows || (sought.value = undefined));
// The text and the notices are drawn in the chart's room.
watch([showsText, bench.notice], (now) => room.value === 'forms' && now.some(Boolean) && (room.value = 'shared'));

const meter = useTemplateRef('meter');
// The lab looks like a page of its own, so Back and a reload must treat it as one.
const wantsLab = computed(() => 'lab' in route.query);
const inLab = computed(() => wantsLab.value && scenario.value !== undefined);
// An undo in the lab may bring a fault back, which only the editor can show.
watch(
  () => wantsLab.value && !inLab.value,
  (isUnsound) => isUnsound && router.replace({ query: {} }),
  { immediate: true },
);
watch(inLab, (isOpen) => isOpen || meter.value?.querySelector('button')?.focus(), { flush: 'post' });

function leaveLab(): void {
  if (cameFrom() === route.path) router.back();
  else void router.replace({ query: {} });
}

/** These tools have their own forms, which a second tap on the tool brings back. */
function showToolForm(): void {
  if (['class', 'exit', 'objective'].includes(kit.tool)) [tab.value, room.value] = ['Pieces', 'shared'];
}
watch(() => kit.tool, showToolForm);

function show(problem: Problem): void {
  const [piece, [key]] = [pieceAt(problem.path), problem.path];
  if (piece) bench.select([piece]);
  else if (key === 'shoals') tab.value = 'Pieces';
  else if (key !== undefined) tab.value = TAB_OF_KEY[key] ?? 'Battle';
  // No form has a place for a slip of punctuation, or for a key that is unknown or repeated.
  showsText.value ||= key === undefined || problem.plain.startsWith('The key');
  if (showsText.value) sought.value = { ...problem };
}
</script>

<template>
  <div class="editor" :data-reviewed="isFresh" :inert="inLab">
    <EditorBar v-model:shows-text="showsText" @open="open" />
    <main :class="`for-${room}`">
      <ToolRail v-model="kit.tool" @click="showToolForm" />
      <div class="workspace" :class="{ split: showsText }">
        <EditorBoard :review :problems :bound :covered="inLab">
          <template v-if="room !== 'chart'" #tools
            ><OverlayOptions v-model="overlays" v-model:bound="bound"
          /></template>
          <NoticeBar />
        </EditorBoard>
        <TextPane v-if="showsText" :problems :sought />
      </div>
      <SidePanel v-model="tab" v-model:room="room" :review>
        <ProblemList :problems :with-lines="showsText" @show="show" />
        <div v-if="!inLab && emptySides.length === 0" ref="meter" class="meter">
          <BalanceMeter :scenario @open="router.push({ query: { lab: null } })" />
        </div>
      </SidePanel>
    </main>
  </div>
  <DraftLab v-if="inLab && scenario" :scenario @close="leaveLab" />
</template>

<style scoped>
.editor[inert] {
  visibility: hidden;
}

.editor {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100%;
}

.editor > main {
  position: relative;
  display: grid;
  grid-template: minmax(0, 1fr) / 72px minmax(0, 1fr) 350px;
}

.workspace {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.split {
  grid-template-rows: minmax(0, 5fr) minmax(0, 3fr);
}

.meter {
  padding: 2px 8px 8px;
  background: var(--card);
}

@media (min-width: 1800px) {
  .editor > main {
    grid-template-columns: 72px minmax(0, 1fr) 400px;
  }

  .split {
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
  }
}

@media (max-width: 860px) and (min-height: 501px) {
  .editor > main {
    grid-template: minmax(0, 1fr) minmax(0, 1fr) / 72px minmax(0, 1fr);
  }

  .rail {
    grid-row: span 2;
  }
}

/* A phone, upright: the tools lie across the top. */
@media (max-width: 560px) and (min-height: 501px) {
  .editor > main {
    grid-template: auto minmax(0, 1.1fr) minmax(0, 1fr) / minmax(0, 1fr);
  }

  .rail {
    grid-row: auto;
  }

  .editor > main.for-forms {
    grid-template-rows: 0 0 minmax(0, 1fr);
  }

  main.for-forms > :is(.rail, .workspace) {
    overflow: hidden;
    visibility: hidden;
  }
}

@media (max-height: 500px) {
  .editor > main {
    grid-template-columns: auto minmax(0, 1fr) clamp(250px, 36vw, 350px);
  }

  .editor > main.for-chart {
    grid-template-columns: auto minmax(0, 1fr) 39px;
  }
}

/* With room for only one of them, the text takes the chart's place. */
@media (max-width: 560px), (max-height: 500px) {
  .split {
    grid-template-rows: 0 minmax(0, 1fr);
  }

  .split > :first-child {
    visibility: hidden;
  }

  .split :deep(.notices) {
    z-index: 1;
    visibility: visible;
  }
}
</style>
