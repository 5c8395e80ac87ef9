<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import { areAlike } from '@/harbor/model/guns';
import type { View } from '@/harbor/sequence/view';
import { holdQuestions, nextHoldQuestion } from '@/harbor/words/hold-questions';
import { lineOf, type SeenEntry } from '@/harbor/words/log';
import { usePreferences } from '../../kit/preferences';
import BoxPicker from '../game/BoxPicker.vue';
import { eventsThisPhase } from '../game/umpiring';
import FinalResult from '../game/FinalResult.vue';
import { useTable } from '../game/hosting';
import { useOpenGame } from '../game/open-game';
import { usePrompt } from '../game/usePrompt';
import { boxCount } from '../sheets/grid-layout';
import LogList from '../sheets/LogList.vue';
import ObjectiveList from '../sheets/ObjectiveList.vue';
import ClaimCard from './ClaimCard.vue';
import CorrectionPanel from './CorrectionPanel.vue';
import DeploymentPanel from './DeploymentPanel.vue';
import GunPicker from './GunPicker.vue';
import HoldsPanel from './HoldsPanel.vue';
import ModelMoves from './ModelMoves.vue';
import PlayerStrip from './PlayerStrip.vue';
import RulingsPanel from './RulingsPanel.vue';
import SecretNotes from './SecretNotes.vue';
import type { Line } from './useLine';
import type { Rulings } from './useRulings';
import { useSmallScreen } from './useSmallScreen';

/** The console's side panel: whatever the moment calls for, over the log. The slot is its row of buttons. */
const props = defineProps<{
  view: View;
  publicView: View;
  log: readonly SeenEntry[];
  line: Line;
  rulings: Rulings;
  charting: boolean;
}>();
defineEmits<{ correct: [number: number] }>();
const showsPlayers = defineModel<boolean>('showsPlayers', { required: true });
const [game, preferences, table] = [useOpenGame(), usePreferences(), useTable()];
const [{ settings }, { line }, prompt] = [game, props, usePrompt(game)];
const { isOpen: ruling, subject, reason, isCramped, rule, toggleBox } = props.rulings;

const corrected = computed(() => props.log[(line.amending.number.value ?? 0) - 1]);
const moves = computed(() => eventsThisPhase(game).filter((event) => event.is === 'move'));
const ruled = computed(() => props.view.units.find((unit) => unit.id === subject.value));
/** The firer, if there is a choice to make among her guns. */
const gunner = computed(() => {
  const id = line.volley.value?.order.unit ?? line.face.value.lit?.id;
  return props.view.units.find(
    (unit) => unit.id === id && unit.loaded > 1 && !areAlike(unit.armament) && !prompt.value,
  );
});
const showsObjectives = computed(() => !!props.view.objectives?.length && !ruling.value && !corrected.value);
const hasPanel = computed(
  () =>
    ruling.value ||
    !!corrected.value ||
    prompt.value?.kind === 'choice' ||
    props.view.phase === 'over' ||
    line.deployment.isPossible.value ||
    !!gunner.value ||
    table.claims.length > 0 ||
    moves.value.length > 0,
);
const MOST_BOXES_ON_WALL = 32;
const isDense = computed(() => !!ruled.value && boxCount(ruled.value) > MOST_BOXES_ON_WALL);
const isSmall = useSmallScreen();
const panel = useTemplateRef<HTMLElement>('panel');
watch(subject, () => isCramped.value && panel.value?.scrollTo({ top: 0 }));
</script>

<template>
  <aside :class="{ busy: hasPanel, ruling: ruling && !prompt && !corrected }" aria-label="Log and rulings">
    <div class="row tools"><slot /></div>
    <div ref="panel" class="panel more-below" tabindex="-1">
      <ClaimCard :view="publicView" :line />
      <PlayerStrip v-model="showsPlayers" :view="publicView" :firers="line.firers.value" />
      <SecretNotes v-if="view.viewer === 'umpire'" @correct="line.amending.openSecretNote" />
      <BoxPicker v-if="prompt?.kind === 'choice'" :view :prompt />
      <CorrectionPanel v-else-if="corrected" :line :entry="lineOf(corrected, publicView, preferences.measure)" />
      <RulingsPanel
        v-else-if="ruling"
        v-model:reason="reason"
        :view
        :unit="ruled"
        :show-sheet="charting || isCramped || isDense"
        :rule
        @box="toggleBox"
      />
      <template v-else-if="view.phase === 'over'">
        <HoldsPanel v-if="holdQuestions(view).length > 0" :view @rule="line.say" />
        <FinalResult v-if="!nextHoldQuestion(view)" />
      </template>
      <ModelMoves v-else-if="moves.length > 0" :moves />
      <DeploymentPanel v-else-if="line.deployment.isPossible.value" :view :line />
      <GunPicker v-else-if="gunner" :line :firer="gunner" />
      <details
        v-if="showsObjectives && view.phase !== 'over'"
        class="fold"
        :open="!isSmall && !line.deployment.isPossible.value"
      >
        <summary>Objectives</summary>
        <ObjectiveList terse :view :untracked="!settings.tracking" />
      </details>
    </div>
    <LogList
      :entries="log"
      :view="publicView"
      :open="line.amending.number.value"
      action="Correct or strike this entry"
      @pick="$emit('correct', $event)"
    />
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  min-height: 0;
  border-left: 1px solid var(--rule);
}

.tools {
  flex-wrap: nowrap;
  padding: 7px 10px;
}

.tools :deep(.button) {
  flex: 1;
  padding-inline: 4px;
}

.panel {
  flex: 0 1 auto;
  overflow-y: auto;
}

.panel > section {
  padding: 4px 10px 10px;
}

.fold {
  padding: 0 10px;
  border-top: 1px solid var(--rule);
  font-size: 13px;
}

.fold[open] {
  padding-bottom: 6px;
}

summary {
  padding-block: 4px;
  font-weight: 600;
  cursor: pointer;
}

.fold .objectives {
  row-gap: 0.25em;
}

.log {
  flex: 1 0 88px;
  border-top: 1px solid var(--rule);
}

@media (orientation: portrait) {
  aside {
    display: grid;
    grid-template: auto minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    height: 20vh;
    border-top: 1px solid var(--rule);
    border-left: 0;
  }

  .busy {
    height: 32vh;
  }

  aside:has(.final-result) {
    height: 46vh;
  }

  .log {
    grid-area: 1 / 2 / span 2;
    border-top: 0;
    border-left: 1px solid var(--rule);
  }
}

@media (max-width: 600px) and (orientation: portrait) {
  aside {
    display: flex;
    height: 132px;
  }

  .busy {
    height: 24vh;
  }

  .ruling {
    height: 46vh;
  }

  .log {
    border-top: 1px solid var(--rule);
    border-left: 0;
  }
}

@media (max-width: 600px), (max-height: 520px) {
  .tools {
    padding-block: 4px;
  }

  .tools :deep(.button) {
    min-height: 32px;
  }

  .log {
    flex-basis: 32px;
  }
}
</style>
