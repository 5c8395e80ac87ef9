<script setup lang="ts">
import { ChevronLeft, ChevronRight, GitBranch, Pause, Play } from '@lucide/vue';
import { useIntervalFn, useMediaQuery } from '@vueuse/core';
import { computed, ref, useTemplateRef, watch } from 'vue';
import { useRouter } from 'vue-router';
import { noOrders } from '@/harbor/solo/seat-orders';
import { tracksOf } from '@/harbor/solo/tracks';
import { litIds } from '@/harbor/umpire/firers';
import { isPreparation, lineOf, placesSeen } from '@/harbor/words/log';
import { clockText, scoreText } from '@/harbor/words/standing';
import { freshSeed } from '@/platform/seed';
import ChartBoard from '../../board/ChartBoard.vue';
import { useChart } from '../../board/useChart';
import { paintTracks, ring } from '../../board/paint/marks';
import { usePalette } from '../../board/usePalette';
import { startGame } from '../start-game';
import { useOpenGame } from '../open-game';
import { useSeat, viewBefore } from '../useSeat';
import { isWatched, keepsPositions, seatAtScreen } from '../viewer';
import LogEntry from '../../sheets/LogEntry.vue';
import { marksOf } from '../../sheets/marks';
import ObjectiveList from '../../sheets/ObjectiveList.vue';
import { together } from '../../../kit/canvas/pen';
import PageBar from '../../../kit/PageBar.vue';
import { usePreferences } from '../../../kit/preferences';
import SheetStrip from '../../sheets/SheetStrip.vue';
import SheetWall from '../../sheets/SheetWall.vue';
import FortuneChart from './FortuneChart.vue';
import LuckReport from './LuckReport.vue';
import PointsChart from './PointsChart.vue';

const [game, preferences, router] = [useOpenGame(), usePreferences(), useRouter()];
const { latest, settings, id, title } = game;
const chart = useChart(game.match.game.scenario, () => view.value);
const palette = usePalette(() => view.value);
const board = useTemplateRef('board');

const seat = computed(() => seatAtScreen(settings.value));
const final = useSeat(game, seat, 'latest').view;
const frames = computed(() =>
  placesSeen(latest.value.entries, final.value, isWatched(settings.value)).filter(
    ([, entry]) => entry.amended !== 'struck' && !isPreparation(entry),
  ),
);
const entries = computed(() => frames.value.map(([, entry]) => entry));
const frame = ref(0);
/** How many of the journal's entries have happened at a frame. */
const countAt = (at: number): number =>
  (frames.value[at - 1]?.[0] ?? (at > 0 ? latest.value.entries.length - 1 : -1)) + 1;
const count = computed(() => countAt(frame.value));
const view = computed(() => viewBefore(game, seat.value, count.value));
const entry = computed(() => entries.value[frame.value - 1]);
const before = computed(() => marksOf(viewBefore(game, seat.value, countAt(frame.value - 1))));
const hasRoomForSheets = useMediaQuery('(min-width: 901px) and (min-height: 700px)');

/** A unit that is picked has the chart to herself: no other's track is drawn. */
const picked = ref<string>();
const pick = (unit?: string): void => void (picked.value = unit === picked.value ? undefined : unit);
const under = computed(() => {
  const followed = view.value.units.find((unit) => unit.id === picked.value);
  const tracks = tracksOf(entries.value.slice(0, frame.value));
  return together(
    paintTracks(tracks, followed ? [followed] : view.value.units, palette.value),
    followed && ring(followed, 2.7, palette.value.ink, 1.5),
  );
});

const playing = useIntervalFn(() => (frame.value < frames.value.length ? frame.value++ : playing.pause()), 450, {
  immediate: false,
});
watch(frame, (now, last) => (now === last + 1 ? board.value?.show(entry.value?.events ?? []) : board.value?.skip()), {
  flush: 'post',
});

function togglePlaying(): void {
  if (playing.isActive.value) return playing.pause();
  if (frame.value >= frames.value.length) frame.value = 0;
  playing.resume();
}

async function playOn(): Promise<void> {
  const match = { game: game.match.game, journal: game.match.journal.branch(count.value, freshSeed()) };
  const branch = await startGame(match, `${title.value}, from bound ${view.value.bound}`, {
    ...settings.value,
    seatOrders: noOrders(),
    lessons: null,
    firstSeats: null,
    fromPhones: undefined,
    campaign: undefined,
  });
  await router.push(`/game/${branch}`);
}
</script>

<template>
  <div class="replay">
    <PageBar :title="`${title}: the replay`" :back="`/game/${id}`" />
    <main>
      <template v-if="keepsPositions(settings)">
        <ChartBoard ref="board" :chart :palette :units="view.units" :under @tap="(_, unit) => pick(unit?.id)" />
        <SheetStrip v-if="hasRoomForSheets" :view :lit="litIds(view)" :selected="picked" :before @pick="pick" />
      </template>
      <SheetWall v-else :view :before />
      <div class="row controls">
        <span role="status">{{ clockText(view) }} · {{ scoreText(view) }}</span>
        <button class="button" data-repeats aria-label="One entry back" :disabled="frame === 0" @click="frame--">
          <ChevronLeft />
        </button>
        <button class="button primary" @click="togglePlaying">
          <component :is="playing.isActive.value ? Pause : Play" /> {{ playing.isActive.value ? 'Pause' : 'Play' }}
        </button>
        <button
          class="button"
          data-repeats
          aria-label="One entry on"
          :disabled="frame >= frames.length"
          @click="frame++"
        >
          <ChevronRight />
        </button>
        <input
          v-model.number="frame"
          type="range"
          min="0"
          :max="frames.length"
          aria-label="Point in the battle"
          :aria-valuetext="clockText(view)"
        />
        <button
          class="button branch"
          title="Begin a new game from this point, with fresh dice"
          :disabled="view.phase === 'over'"
          @click="playOn"
        >
          <GitBranch /> Play on from here
        </button>
      </div>
    </main>
    <aside class="stack" aria-label="How it went" tabindex="0">
      <div class="entry-shown">
        <LogEntry v-if="entry" :line="lineOf(entry, final, preferences.measure)" />
        <p v-else class="soft">
          The opening position. Press Play to watch the battle, or drag the slider to any moment.
          {{ keepsPositions(settings) ? 'Tap a ship to see her track alone.' : '' }}
        </p>
      </div>
      <FortuneChart
        v-if="final.phase === 'over' && settings.screen === 'chart'"
        :key="entries.length"
        v-model="frame"
        :entries
        :view="final"
        :side="typeof seat === 'string' ? 0 : seat.side"
        :count-at
      />
      <PointsChart :entries :battle="final" :at="view.bound" />
      <LuckReport :events="entries.flatMap((one) => one.events)" :battle="final" />
      <ObjectiveList brief class="moment" :view :untracked="!keepsPositions(settings)" />
    </aside>
  </div>
</template>

<style scoped>
.replay {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(370px, 24vw, 460px);
  height: 100%;
}

.page-bar {
  grid-column: 1 / -1;
}

main {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
}

.controls {
  padding: 8px 10px;
  background: var(--sunken);
}

[role='status'] {
  flex: 100%;
  font-size: 14px;
}

input {
  flex: 1 1 90px;
  min-width: 0;
  margin: 0 10px;
}

aside {
  gap: 16px;
  padding: 12px 14px;
  overflow-y: auto;
}

aside :deep(h2) {
  font-size: 20px;
}

/* Deep enough that the charts below stay still as the entries change. */
.entry-shown {
  min-height: 9.5em;
  border-bottom: 1px solid var(--rule);
  font-size: 14px;
}

.moment {
  padding-top: 10px;
  border-top: 1px solid var(--rule);
  font-size: 14px;
}

@media (max-width: 900px) {
  .replay {
    grid-template-columns: minmax(0, 1fr) 36%;
  }

  input {
    margin: 0;
  }
}

@media (max-width: 900px) and (orientation: portrait) {
  .replay {
    grid-template: auto min(56vw + 190px, 60%) minmax(0, 1fr) / minmax(0, 1fr);
  }

  .branch {
    flex: auto;
  }
}

/* Across a whole tablet, one chart would fill the room for all. */
@media (min-width: 640px) and (max-width: 900px) and (orientation: portrait) {
  aside {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    column-gap: 28px;
  }
}
</style>
