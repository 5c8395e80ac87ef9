<script setup lang="ts">
import { BookOpen, Download, History, Map as MapIcon, Menu, Newspaper, Printer } from '@lucide/vue';
import { computed } from 'vue';
import { scoreOf } from '@/harbor/combat/score';
import { cardsToDraw } from '@/harbor/model/cards';
import { SIDES } from '@/harbor/model/units';
import { clockText, phaseText } from '@/harbor/words/standing';
import { exportGame } from '../../library/library';
import { useOpenGame } from './open-game';
import { useCampaign } from './useCampaign';
import { useSeat } from './useSeat';
import AnimationButton from '../../kit/AnimationButton.vue';
import FireCard from '../sheets/FireCard.vue';
import ObjectiveList from '../sheets/ObjectiveList.vue';
import PopMenu from '../../kit/PopMenu.vue';
import PreferenceButtons from '../../kit/PreferenceButtons.vue';
import ScoreSheet from '../sheets/ScoreSheet.vue';
import UnitBadge from '../sheets/UnitBadge.vue';
import TitleBar from '../../library/TitleBar.vue';
import UndoButtons from '../../kit/UndoButtons.vue';

/** With `hasDraft`, there is something to undo that is not yet in the log. `phase` replaces the usual words. */
defineProps<{ hasDraft?: boolean; phase?: string }>();
defineEmits<{ undo: []; redo: [] }>();

const game = useOpenGame();
const { shown, id } = game;
const campaign = useCampaign(game);
const { view } = useSeat(game, 'onlooker');

/** A named card may have spaces of its own. */
const cardsLeft = computed(() => cardsToDraw(view.value).join(view.value.rules.cards?.length ? ', ' : ' '));
</script>

<template>
  <TitleBar :game>
    <p class="clock" role="status">
      <span>{{ clockText(view) }}</span>
      <b class="name">{{ phase ?? phaseText(view) }}</b>
    </p>
    <div v-if="view.phase !== 'over'" class="deck">
      <FireCard :key="String(view.card)" :card="view.card" :rules="view.rules" :sides="view.sides" />
      <span :title="cardsLeft"
        >left: <b>{{ cardsLeft }}</b></span
      >
    </div>
    <PopMenu class="score" label="The score, itemised">
      <template #button>
        <span v-for="side in SIDES" :key="side" class="tally">
          <UnitBadge :side /><span class="name">{{ view.sides[side].name }}</span>
          <b :data-score="side">{{ scoreOf(view, side) }}</b>
        </span>
      </template>
      <ScoreSheet class="items" :battle="view" />
      <ObjectiveList brief class="items" :view :untracked="!game.table.tracked" />
      <p v-if="view.phase !== 'over'" class="items soft">Fire cards left: {{ cardsLeft }}</p>
    </PopMenu>
    <UndoButtons
      :can-undo="shown.canUndo || hasDraft"
      :can-redo="shown.canRedo"
      @undo="$emit('undo')"
      @redo="$emit('redo')"
    />
    <slot />
    <PopMenu label="Menu">
      <template #button><Menu /> <span class="word">Menu</span></template>
      <slot name="menu" />
      <hr />
      <RouterLink v-if="campaign" class="button quiet" :to="campaign"><MapIcon /> Back to the campaign</RouterLink>
      <RouterLink class="button quiet" :to="`/game/${id}/replay`"><History /> Replay and luck</RouterLink>
      <RouterLink class="button quiet" :to="`/game/${id}/report`"><Newspaper /> Battle report</RouterLink>
      <RouterLink class="button quiet" :to="`/game/${id}/kit`"><Printer /> Print kit</RouterLink>
      <RouterLink class="button quiet" :to="`/game/${id}/rules`"><BookOpen /> Rules</RouterLink>
      <button class="button quiet" @click="exportGame(game)"><Download /> Export this game</button>
      <hr />
      <PreferenceButtons />
      <AnimationButton />
    </PopMenu>
  </TitleBar>
</template>

<style scoped>
header :deep(h1) {
  flex: 0 20 auto;
  min-width: 5em;
  max-width: 11em;
  margin-right: 14px;
}

.clock {
  display: flex;
  align-items: baseline;
  gap: 12px;
  min-width: 0;
  white-space: nowrap;
}

.clock b {
  overflow: hidden;
  color: var(--brass);
  text-overflow: ellipsis;
  font: 600 17px var(--text);
}

.deck {
  display: flex;
  align-items: center;
  gap: 8px;
  margin-left: 14px;
  color: var(--on-desk-soft);
  flex: 1 1 0;
  min-width: 6.5em;
  font-size: 13px;
  white-space: nowrap;
}

.deck span {
  overflow: hidden;
  text-overflow: ellipsis;
}

.fire-card {
  flex: none;
  height: 44px;
}

.score {
  margin-left: auto;
}

.tally {
  display: inline-flex;
  align-items: center;
  gap: 5px;
  margin: 0 4px;
}

.tally .badge {
  outline: 1px solid var(--on-desk-soft);
}

.tally .name {
  max-width: 7em;
  font-size: 16px;
}

.tally b {
  font-size: 20px;
}

.items {
  width: min(36em, 86vw);
  padding: 8px 10px;
}

@media (max-width: 1180px) {
  header :deep(h1),
  .tally .name {
    position: absolute;
    clip-path: inset(50%);
  }
}

@media (max-width: 900px) {
  .clock {
    flex-direction: column;
    gap: 0;
    font-size: 13px;
  }

  .clock b {
    font-size: 15px;
  }

  .clock > * {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .deck {
    gap: 4px;
    margin-left: 4px;
  }

  header :deep(.bar > .button) {
    padding-inline: 6px;
  }
}

@media (max-width: 600px) {
  header :deep(.bar) {
    gap: 0;
    padding: 0 2px;
  }

  .clock {
    flex: 1 1 0;
    margin-left: 2px;
    font-size: 12px;
  }

  .clock b {
    font-size: 14px;
  }

  /* The clock names the card, and the score's panel lists those that are left. */
  .deck {
    display: none;
  }

  .score :deep(> .button) {
    gap: 0;
    padding-inline: 2px;
  }

  .tally {
    gap: 3px;
    margin: 0 3px;
  }

  .tally b {
    font-size: 16px;
  }

  header :deep(.bar > .button) {
    padding-inline: 5px;
  }

  header :deep(.word) {
    position: absolute;
    clip-path: inset(50%);
  }
}
</style>
