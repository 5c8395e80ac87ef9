<script setup lang="ts">
import { ref } from 'vue';
import { useRouter } from 'vue-router';
import { LENGTHS } from '@/tour/markers';
import { lengthText } from '@/tour/words';
import GameLobby from '../kit/GameLobby.vue';
import { useAttempt } from '../kit/useAttempt';
import { startTour } from './open-tour';
import SeaScene from './SeaScene.vue';
import ServiceRecord from './ServiceRecord.vue';
import TwoFaced from './TwoFaced.vue';

const TOURS = [
  { length: LENGTHS.short, line: 'Three moves from home. A sporting chance.' },
  { length: LENGTHS.long, line: 'Five moves from home. Few get there.' },
];

const router = useRouter();
const [byHand, seed, other] = [ref(false), ref(''), ref<number>(8)];
const { fault, isBusy, attempt } = useAttempt();

const begin = (length: number): Promise<void> =>
  attempt(async () => router.push(await startTour(length, { byHand: byHand.value }, seed.value)));
</script>

<template>
  <GameLobby title="Tour of Duty" motto="Get home before the captain, the crew, the ship or your nerves give out">
    <template #picture
      ><div class="frame"><SeaScene :length="LENGTHS.long" /></div
    ></template>
    <h2>Sign on</h2>
    <div class="tours">
      <button
        v-for="{ length, line } in TOURS"
        :key="length"
        class="button primary"
        :disabled="isBusy"
        @click="begin(length)"
      >
        <span>{{ lengthText(length) }}</span> <small>{{ line }}</small>
      </button>
    </div>
    <p v-if="fault" class="fault" role="alert">{{ fault }}</p>
    <label class="row"><input v-model="byHand" type="checkbox" /> I will roll my own dice</label>
    <details>
      <summary class="soft">Choose the seed, or another length</summary>
      <div class="stack">
        <label class="row">Seed <input v-model="seed" type="text" placeholder="A fresh one" /></label>
        <div class="row">
          <label class="row">
            Home on box
            <select v-model="other">
              <option v-for="more in LENGTHS.most - 1" :key="more" :value="more + 1">{{ more + 1 }}</option>
            </select>
          </label>
          <button class="button" :disabled="isBusy" @click="begin(other)">Begin this tour</button>
        </div>
      </div>
    </details>
    <ServiceRecord />
    <template #about>
      <li>
        <h2>Something happens</h2>
        Two dice pick one of 36 events. Some give you a choice, and you always see what it will do.
      </li>
      <li>
        <h2>Markers move <TwoFaced face="+" /><TwoFaced face="-" /></h2>
        A plus lifts a marker showing plus, and a minus drops one showing minus. Otherwise it just turns over.
      </li>
      <li>
        <h2>Night falls</h2>
        Spend your nerves on the hull or the plant (her engines), or go to bed. Get the Tour marker home before another
        falls below 1.
      </li>
    </template>
    <template #credit
      >After the solo game in <i>Operations</i> magazine, issue 31, from Dan Cicero’s sea stories.</template
    >
  </GameLobby>
</template>

<style scoped>
.frame {
  aspect-ratio: 2.8;
  max-height: 40vh;
  width: 100%;
  border: clamp(5px, 0.9vw, 14px) solid var(--paper);
}

.two-faced {
  height: 22px;
}

.tours {
  display: grid;
  gap: 8px;
}

.tours .button {
  flex-direction: column;
  align-items: start;
  gap: 0;
  min-height: 62px !important;
}

.tours span {
  font: 22px/1.2 var(--names);
}

.tours small {
  font-weight: 400;
}
</style>
