<script setup lang="ts">
import { Star } from '@lucide/vue';
import { computed } from 'vue';
import { gradeOf, GRADES } from '@/harbor/combat/grade';
import { scoreOf, winnerOf } from '@/harbor/combat/score';
import type { Battle } from '@/harbor/model/battle';
import { SIDES } from '@/harbor/model/units';
import { resultWords } from '@/harbor/words/standing';

const props = defineProps<{ battle: Battle }>();
const winner = computed(() => winnerOf(props.battle));
const words = computed(() => resultWords(props.battle));
const stars = computed(() => GRADES.findIndex((grade) => grade === gradeOf(props.battle)) + 1);
</script>

<template>
  <div class="result-banner" :class="`side-${winner}`">
    <div v-if="stars > 0" class="stars" aria-hidden="true">
      <Star v-for="star in GRADES.length" :key="star" :class="{ won: star <= stars }" :style="{ '--star': star }" />
    </div>
    <h2>
      {{ words.verdict
      }}<template v-if="words.how"
        ><span class="unseen">, </span><small>{{ words.how }}</small></template
      >
    </h2>
    <p v-for="side in SIDES" :key="side" class="score" :class="{ beaten: winner === 1 - side }">
      <b>{{ scoreOf(battle, side) }}</b> <span class="name">{{ battle.sides[side].name }}</span>
    </p>
  </div>
</template>

<style scoped>
/* A flag in the winner's colour, which is as deep by night as by day. */
.result-banner {
  --field: #4a3f30;
  --gold: #f0c964;
  --dot: var(--result-scale, 1px);

  display: grid;
  grid-template-columns: auto auto;
  gap: 2px 0;
  padding: 14px 18px 12px;
  border-radius: 8px;
  outline: 1px solid var(--gold);
  outline-offset: -6px;
  background: radial-gradient(at 50% 0, #fff3, transparent 70%), var(--field);
  box-shadow: var(--shadow);
  color: #fffbef;
  text-align: center;
  animation: unfurl 0.5s ease-out;
}

.side-0 {
  --field: #1a3a6c;
}

.side-1 {
  --field: #822516;
}

.stars {
  display: flex;
  grid-column: 1 / -1;
  justify-content: center;
  gap: 6px;
  color: var(--gold);
  font-size: calc(19 * var(--dot));
}

.stars svg {
  stroke-width: 1.3;
}

.won {
  fill: currentColor;
  animation: award 0.35s calc(0.2s + 0.25s * var(--star)) backwards;
}

.result-banner.result-banner h2 {
  grid-column: 1 / -1;
  color: inherit;
  font-size: clamp(24 * var(--dot), 6.4cqw, 40 * var(--dot));
}

small {
  display: block;
  color: var(--gold);
  font: italic calc(19 * var(--dot)) / 1.2 var(--names);
}

.score {
  display: flex;
  align-items: baseline;
  gap: 8px;
  min-width: 0;
  margin-top: 4px;
  padding-inline: 10px;
}

.score:first-of-type {
  flex-direction: row-reverse;
  border-right: 1px solid var(--gold);
}

.score b {
  font-size: calc(26 * var(--dot));
  line-height: 1.1;
  white-space: nowrap;
}

.beaten b {
  font-weight: 300;
}

.name {
  font-size: calc(17 * var(--dot));
}

@keyframes unfurl {
  from {
    clip-path: inset(0 50%);
  }

  to {
    clip-path: inset(0);
  }
}

@keyframes award {
  from {
    opacity: 0;
    scale: 2.4;
  }
}
</style>
