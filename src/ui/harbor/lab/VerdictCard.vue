<script setup lang="ts">
import { TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import type { Balance } from '@/harbor/balance/balance';
import { idlenessText, intervalText } from '@/harbor/balance/words';
import { SIDES } from '@/harbor/model/units';
import { percent } from '@/kernel/words';
import UnitBadge from '../sheets/UnitBadge.vue';
import ShareBar from './ShareBar.vue';

const props = defineProps<{ balance: Balance; against?: Balance | undefined }>();

const warnings = computed(() => [props.balance.dominant?.text ?? [], props.balance.warnings ?? []].flat());
const difference = computed(() => {
  const { balance, against } = props;
  if (!against || against.sides[0]?.id !== balance.sides[0]?.id) return '';
  const [[low, high], [otherLow, otherHigh]] = [balance.shareInterval, against.shareInterval];
  const move = `On the same dice, the ${balance.sides[0]?.name} share is ${percent(balance.share)} here against ${percent(against.share)}, a draw counting half`;
  return low > otherHigh || high < otherLow ? `${move}.` : `${move}. The gap may be luck.`;
});
</script>

<template>
  <section class="lab-card verdict">
    <div>
      <h2>{{ balance.verdict }}</h2>
      <slot />
      <p v-if="difference">{{ difference }}</p>
      <p v-for="warning in warnings" :key="warning" class="warning"><TriangleAlert /> {{ warning }}.</p>
      <p v-if="!balance.dominant" class="soft">No plan is known to win whatever the enemy does.</p>
      <p v-if="balance.doingNothing" class="lab-note">{{ idlenessText(balance) }}.</p>
    </div>
    <div>
      <p class="wins">
        <template v-for="side in SIDES" :key="side">
          <span v-if="side === 1 && balance.wins.draw" class="soft">drawn {{ percent(balance.wins.draw) }}</span>
          <span class="lab-side" :class="`side-${side}`">
            <UnitBadge :side /> {{ balance.sides[side]?.name }}
            <b>{{ percent(balance.wins[balance.sides[side]?.id ?? ''] ?? 0) }}</b>
          </span>
        </template>
      </p>
      <ShareBar :share="balance.share" :interval="balance.shareInterval" :draws="balance.wins.draw" labelled />
      <p class="lab-note">
        With each side's best mix of plans, in {{ balance.games.toLocaleString('en') }} games.
        <span class="interval"
          >{{ balance.sides[0]?.name }} wins {{ intervalText(balance.interval) }}, at 95% confidence.</span
        >
      </p>
    </div>
  </section>
</template>

<style scoped>
.verdict {
  --thickness: 16px;

  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(100%, 420px), 1fr));
  align-content: space-between;
  align-items: center;
  gap: 8px 40px;
}

.interval {
  display: inline-block;
}

.verdict h2 {
  margin-bottom: 3px;
  font-size: 30px;
}

.warning {
  display: flex;
  gap: 6px;
  font-size: 16px;
}

.warning svg {
  margin-top: 2px;
  color: var(--flame);
}

.warning + .lab-note {
  margin-top: 3px;
}

.wins {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  justify-content: space-between;
  gap: 0 10px;
}

.wins b {
  font-size: 22px;
}

@container lab (max-width: 460px) {
  .verdict h2 {
    font-size: 26px;
  }

  .wins .soft {
    flex-basis: 100%;
    order: -1;
    text-align: center;
  }
}
</style>
