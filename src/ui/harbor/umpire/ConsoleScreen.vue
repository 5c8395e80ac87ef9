<script setup lang="ts">
import { CircleQuestionMark, Gavel, LayoutGrid, Map as MapIcon } from '@lucide/vue';
import { computed, defineAsyncComponent, ref, useTemplateRef } from 'vue';
import { unitOf } from '@/harbor/model/units';
import type { UnitView } from '@/harbor/sequence/view';
import { litIds } from '@/harbor/umpire/firers';
import { needsSpaces } from '@/harbor/umpire/line/write';
import { correctableLog } from '../game/umpiring';
import { useOpenGame } from '../game/open-game';
import { useFreshMarks } from '../game/useFreshMarks';
import { useSeat } from '../game/useSeat';
import { useUndoKeys } from '../../kit/useUndoKeys';
import { padKey } from './typing';
import { useLine } from './useLine';
import { useRulings } from './useRulings';
import { useSmallScreen } from './useSmallScreen';
import GameBar from '../game/GameBar.vue';
import PeekButton from '../game/PeekButton.vue';
import CardBanner from '../sheets/CardBanner.vue';
import SheetStrip from '../sheets/SheetStrip.vue';
import SheetWall from '../sheets/SheetWall.vue';
import ConsoleMenu from './ConsoleMenu.vue';
import ConsolePanel from './ConsolePanel.vue';
import EntryLine from './EntryLine.vue';
import HelpSheet from './HelpSheet.vue';
import KeyPad from './KeyPad.vue';
import PeekChart from './PeekChart.vue';

const TrackingChart = defineAsyncComponent(() => import('./TrackingChart.vue'));
const game = useOpenGame();
const { shown, settings } = game;
const [peeking, helping, wallPreferred, showsPlayers] = [ref(false), ref(false), ref(false), ref(false)];
const [line, before] = [useLine(game, peeking), useFreshMarks(shown)];
const rulings = useRulings(line);
const { isOpen: ruling, subject, isCramped, toggleBox } = rulings;

const [{ view: publicView }, { view: umpiresView }] = [useSeat(game, 'onlooker'), useSeat(game, 'umpire')];
const view = computed(() => (peeking.value ? umpiresView : publicView).value);
const log = computed(() => correctableLog(game, 'shown').map(([, entry]) => entry));
const charting = computed(() => settings.value.tracking && !wallPreferred.value);
const current = computed(() => (ruling.value ? subject.value : line.face.value.lit?.id));
const lit = computed(() => litIds(view.value));
const showsMines = computed(() => !charting.value && view.value.minefields?.some(({ hidden }) => hidden));
/** With no room for both, the chart is shown alone, and the Sheets button leads to the wall. */
const isSmall = useSmallScreen();
const entry = useTemplateRef<InstanceType<typeof EntryLine>>('entry');

const undo = (): void => game.undo();
const redo = (): void => game.redo();
useUndoKeys(undo, redo);

function pick(unit: UnitView): void {
  const spaced = needsSpaces(view.value.units);
  if (ruling.value) subject.value = unit.id;
  else entry.value?.insert((before) => (spaced && /[a-z]$/i.test(before) ? ` ${unit.id}` : unit.id));
}

function correct(number: number): void {
  ruling.value = false;
  line.say(`#${number}`);
}
</script>

<template>
  <div class="console" :class="{ helping }">
    <GameBar class="whole" @undo="undo" @redo="redo">
      <!-- It is there in every battle, so that it tells nobody whether anything is hidden. -->
      <PeekButton v-model="peeking" />
      <template #menu><ConsoleMenu @say="line.say" @players="showsPlayers = true" /></template>
    </GameBar>
    <main>
      <CardBanner v-if="!helping" :view with-effect />
      <PeekChart v-if="showsMines" :view />
      <HelpSheet v-else-if="helping" :view />
      <template v-else-if="charting">
        <TrackingChart :view :current :deploying="line.deployment.isOpen.value" @pick="pick" />
        <SheetStrip v-if="!isSmall" :view :lit :selected="current" :before @pick="pick(unitOf(view, $event))" />
      </template>
      <SheetWall
        v-else
        :view
        :current
        :before
        pickable
        :editable="ruling && !isCramped"
        @pick="pick"
        @box="toggleBox"
      />
    </main>
    <ConsolePanel
      v-model:shows-players="showsPlayers"
      :view
      :public-view
      :log
      :line
      :rulings
      :charting
      @correct="correct"
    >
      <button class="button" :aria-pressed="ruling" @click="ruling = !ruling"><Gavel /> Rulings</button>
      <button v-if="settings.tracking" class="button" @click="wallPreferred = !wallPreferred">
        <component :is="charting ? LayoutGrid : MapIcon" /> {{ charting ? 'Sheets' : 'Chart' }}
      </button>
      <button class="button" :aria-pressed="helping" @click="helping = !helping"><CircleQuestionMark /> Help</button>
    </ConsolePanel>
    <footer class="whole">
      <EntryLine
        ref="entry"
        :line
        :log-length="log.length"
        @help="helping = !helping"
        @escape="helping = ruling = false"
        @correct="correct"
      />
      <KeyPad
        :line
        :view
        :tracking="settings.tracking"
        @press="(key) => entry?.insert((before) => padKey(key, before))"
        @pick="pick"
        @erase="entry?.erase()"
      />
    </footer>
  </div>
</template>

<style scoped>
.console {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) clamp(290px, 25vw, 440px);
  height: 100%;
}

@media (orientation: landscape) {
  .console:has(.final-result) {
    grid-template-columns: minmax(0, 1fr) clamp(290px, 40vw, 640px);
  }
}

.whole {
  grid-column: 1 / -1;
}

main {
  display: grid;
  grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
}

main > :not(.banner) {
  grid-row: 2;
}

main > .strip {
  grid-row: 3;
}

/* Held upright, a tablet gives its whole width to the sheets, and has the log beneath them. */
@media (orientation: portrait) {
  .console {
    grid-template: auto minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }
}

/* On a small screen, what is being used takes the room of what is not. */
@media (max-width: 600px), (max-height: 520px) {
  .helping .pad,
  aside:has(.final-result) ~ footer .pad,
  .ruling ~ footer .pad {
    display: none;
  }
}
</style>
