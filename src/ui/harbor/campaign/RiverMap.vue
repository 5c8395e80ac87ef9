<script setup lang="ts">
import { computed, useId } from 'vue';
import { reachesOf, riversOf, sitesOf, smoothed, type MapPoint, type Site } from '@/harbor/campaign/map';
import { MAP_SIZE, type Campaign } from '@/harbor/campaign/schema';
import type { Standing } from '@/harbor/campaign/war';
import { victoryText } from '@/harbor/campaign/words';
import { shortened } from '@/kernel/reading/fault';
import { counted } from '@/kernel/words';
import type { Palette } from '../../kit/canvas/palette';
import { LETTER, MOST_LETTERS, namesOn, riverLetterings, riverName, townHand } from './lettering';

/** Without `standing`, the campaign has not begun. `place` is a tap, as a point of the map. */
const props = defineProps<{ campaign: Campaign; palette: Palette; standing?: Standing | undefined }>();
const emit = defineEmits<{ place: [at: [number, number]] }>();

const { width, height } = MAP_SIZE;
const FRAME = 4;
const id = useId();
const pathOf = (points: readonly MapPoint[]): string =>
  `M${points.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).join('L')}`;
const inkOf = (winner: Site['winner']): string =>
  typeof winner === 'number' ? props.palette.sides[winner] : props.palette.faintInk;

const sites = computed(() => sitesOf(props.campaign, props.standing));
const rivers = computed(() => {
  const all = riversOf(props.campaign);
  const letterings = riverLetterings(all, namesOn(props.campaign, sites.value));
  return all.map(({ name, points }, place) => {
    const at = letterings[place];
    const lettering = at && `translate(${at.x} ${at.y}) rotate(${(at.angle * 180) / Math.PI})`;
    const reaches = reachesOf(points, sites.value);
    return { name, lettering, path: pathOf(points), breadth: place === 0 ? 2.6 : 1.1, reaches };
  });
});
const seas = computed(() => props.campaign.map?.seas?.map(({ outline }) => `${pathOf(smoothed(outline))}Z`) ?? []);

/** A name that would run off the map is squeezed to the room that it has. */
function lengthOf({ battle, at: [x], hand, stage }: Site): number | undefined {
  const room = (hand === 'left' ? x : width - x) - 7;
  return stage !== 'passed' && Math.min(MOST_LETTERS, battle.name.length) * LETTER.battle > room ? room : undefined;
}

function noteOf({ battle, stage, winner }: Site): string {
  if (stage === 'passed') return 'not fought';
  return [battle.date, winner === undefined && counted(battle.value, 'point')].filter(Boolean).join(' · ');
}

const description = computed(() => {
  const stages = { next: 'next', ahead: 'may be fought', passed: 'not fought', fought: '' };
  const told = sites.value.map(
    ({ battle, stage, winner }) =>
      `${battle.name}: ${winner === undefined ? stages[stage] : victoryText(props.campaign, winner)}.`,
  );
  return `The map of the campaign. ${told.join(' ')}`;
});

function tap({ currentTarget, clientX, clientY }: MouseEvent): void {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    (currentTarget as SVGSVGElement).getScreenCTM()?.inverse(),
  );
  // A tap on the frame is at the edge, which is where a sea or a river leaves the map.
  const [across, down] = [Math.max(0, Math.min(width, x)), Math.max(0, Math.min(height, y))];
  if (Math.hypot(x - across, y - down) <= 2 * FRAME) emit('place', [Math.round(across), Math.round(down)]);
}
</script>

<template>
  <svg
    class="river-map"
    :viewBox="`${-FRAME} ${-FRAME} ${width + 2 * FRAME} ${height + 2 * FRAME}`"
    role="img"
    :aria-label="description"
    @click="tap"
  >
    <defs>
      <clipPath :id="`${id}-frame`"><rect :width :height /></clipPath>
      <pattern :id="`${id}-woods`" width="23" height="19" patternUnits="userSpaceOnUse" patternTransform="rotate(-4)">
        <path
          class="tufts"
          d="M2 4h2.4M2.7 4l-.4-.9M3.2 4v-1.1M3.7 4l.4-.9M13 12h2.4M13.7 12l-.4-.9M14.2 12v-1.1M14.7 12l.4-.9"
        />
        <g :fill="palette.tree">
          <circle cx="17" cy="4" r=".45" />
          <circle cx="18.1" cy="4.5" r=".35" />
          <circle cx="6" cy="15" r=".4" />
        </g>
      </pattern>
    </defs>
    <rect :x="-FRAME" :y="-FRAME" :width="width + 2 * FRAME" :height="height + 2 * FRAME" :fill="palette.paper" />
    <g :clip-path="`url(#${id}-frame)`">
      <rect :width :height :fill="palette.land" />
      <rect :width :height :fill="`url(#${id}-woods)`" />
      <path class="graticule" d="M25 0V170M50 0V170M75 0V170M0 34H100M0 68H100M0 102H100M0 136H100" />
      <g class="lines">
        <path
          v-for="(river, place) in rivers"
          :key="place"
          :d="river.path"
          :stroke="palette.landEdge"
          :stroke-width="river.breadth + 3"
        />
        <template v-for="(river, place) in rivers" :key="place">
          <path
            v-for="(reach, part) in river.reaches"
            :key="part"
            class="wash"
            :d="pathOf(reach.points)"
            :stroke="inkOf(reach.winner)"
            :stroke-width="river.breadth * 3.6"
          />
        </template>
        <path
          v-for="(river, place) in rivers"
          :key="place"
          :d="river.path"
          :stroke="palette.ink"
          :stroke-width="river.breadth + 0.55"
        />
        <path
          v-for="(sea, place) in seas"
          :key="place"
          :d="sea"
          :fill="palette.water"
          :stroke="palette.ink"
          stroke-width="0.3"
        />
        <path v-for="(sea, place) in seas" :key="place" :d="sea" :stroke="palette.bank" stroke-width="1.8" />
        <path
          v-for="(river, place) in rivers"
          :key="place"
          :d="river.path"
          :stroke="palette.water"
          :stroke-width="river.breadth"
        />
        <template v-for="(river, place) in rivers" :key="place">
          <path
            v-for="(reach, part) in river.reaches"
            :key="part"
            :d="pathOf(reach.points)"
            :stroke="inkOf(reach.winner)"
            :stroke-width="river.breadth * 0.55"
          />
        </template>
      </g>
      <text v-for="({ name, at }, place) in campaign.map?.regions" :key="place" class="region" :x="at[0]" :y="at[1]">
        {{ name }}
      </text>
      <template v-for="(river, place) in rivers" :key="place">
        <text v-if="river.name" class="river" :transform="river.lettering">{{ riverName(river.name) }}</text>
      </template>
      <g v-for="({ name, at }, place) in campaign.map?.towns" :key="place" :transform="`translate(${at})`">
        <rect x="-0.8" y="-0.8" width="1.6" height="1.6" :fill="palette.ink" />
        <text class="town" :x="3.6 * townHand(at)" y="1" :text-anchor="townHand(at) > 0 ? 'start' : 'end'">
          {{ name }}
        </text>
      </g>
      <g
        v-for="site in sites"
        :key="site.battle.id"
        class="site"
        :class="[site.stage, site.hand]"
        :transform="`translate(${site.at})`"
      >
        <circle v-if="site.stage === 'next'" class="beacon" r="4.6" />
        <template v-if="site.stage === 'fought'">
          <path class="staff" d="M0 0V-7.5" />
          <path
            class="mark"
            :d="
              site.winner === 1
                ? 'M0-7.5h5l-1.5 1.7 1.5 1.7H0z'
                : site.winner === 0
                  ? 'M0-7.5h5v3.4H0z'
                  : 'M0-7.5l4 1.7-4 1.7z'
            "
            :fill="inkOf(site.winner)"
          />
          <rect
            class="mark"
            x="-2.1"
            y="-2.1"
            width="4.2"
            height="4.2"
            :rx="site.winner === 1 ? 0.2 : 2.1"
            :fill="inkOf(site.winner)"
          />
        </template>
        <template v-else>
          <circle
            class="open"
            :r="site.stage === 'passed' ? 1.4 : 2.6"
            :fill="site.stage === 'next' ? '#e2b44e' : palette.paper"
          />
          <path
            v-if="site.stage !== 'passed'"
            class="swords"
            d="M-1.3-1.3l2.6 2.6m0-2.6l-2.6 2.6M-1.4.5l.9.9M1.4.5l-.9.9"
          />
        </template>
        <text
          class="battle"
          :x="site.hand === 'left' ? -5.5 : 5.5"
          y="0.6"
          :textLength="lengthOf(site)"
          lengthAdjust="spacingAndGlyphs"
        >
          {{ shortened(site.battle.name, MOST_LETTERS) }}
        </text>
        <text class="note" :x="site.hand === 'left' ? -5.5 : 5.5" y="4.6">{{ noteOf(site) }}</text>
      </g>
    </g>
    <slot />
    <g fill="none" :stroke="palette.ink">
      <rect :width :height stroke-width="0.25" />
      <rect x="-0.6" y="-0.6" :width="width + 1.2" :height="height + 1.2" stroke-width="1" stroke-dasharray="5" />
      <rect x="-1.2" y="-1.2" :width="width + 2.4" :height="height + 2.4" stroke-width="0.25" />
      <rect x="-2.2" y="-2.2" :width="width + 4.4" :height="height + 4.4" stroke-width="0.5" />
    </g>
  </svg>
</template>

<style scoped>
.river-map {
  display: block;
  font-family: var(--names);
  stroke-linecap: butt;
  stroke-linejoin: round;
  user-select: none;
  print-color-adjust: exact;
}

.lines {
  fill: none;
}

.wash {
  opacity: 0.2;
}

.tufts,
.graticule {
  fill: none;
  stroke: v-bind('palette.hatch');
  stroke-width: 0.25;
}

text {
  fill: v-bind('palette.ink');
}

.region {
  fill: v-bind('palette.faintInk');
  font: 4px var(--titles);
  letter-spacing: 0.4px;
  opacity: 0.75;
  text-anchor: middle;
}

.river {
  fill: v-bind('palette.waterName');
  font-size: 3.4px;
  font-style: italic;
  text-anchor: middle;
}

.town {
  font-size: 3.4px;
  font-style: italic;
}

.site text {
  paint-order: stroke;
  stroke: v-bind('palette.land');
  stroke-width: 1px;
}

.left text {
  text-anchor: end;
}

.battle {
  font-size: 4.7px;
}

.next .battle {
  font-size: 5.3px;
}

.site .note,
.passed .battle {
  fill: v-bind('palette.faintInk');
  font: 3.2px var(--text);
}

.passed .note {
  font-style: italic;
  translate: 0 -0.6px;
}

.open,
.staff {
  stroke: v-bind('palette.ink');
  stroke-width: 0.4;
}

.swords {
  fill: none;
  stroke: v-bind('palette.ink');
  stroke-width: 0.4;
}

.next .swords {
  stroke: var(--on-brass);
}

.mark {
  stroke: v-bind('palette.paper');
  stroke-width: 0.4;
}

.beacon {
  fill: #e2b44e66;
  stroke: v-bind('palette.brass');
  stroke-width: 0.4;
  animation: beacon 1.6s ease-in-out 4 alternate;
}

@keyframes beacon {
  to {
    scale: 1.25;
  }
}
</style>
