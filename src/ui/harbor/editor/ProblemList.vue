<script setup lang="ts">
import { CircleArrowRight, CircleCheck, CircleX, TriangleAlert } from '@lucide/vue';
import { computed } from 'vue';
import { counted, listed } from '@/kernel/words';
import type { Problem } from './useReview';
import { useWorkbench } from './workbench';

const props = defineProps<{ problems: Problem[]; withLines: boolean }>();
defineEmits<{ show: [problem: Problem] }>();

const MOST_SHOWN = 100;
const bench = useWorkbench();
const { sketch, examined, emptySides } = bench;

/** A side without units is the designer's next step, and is not told as a mistake. */
function isUnfinished({ path, isFault, plain }: Problem): boolean {
  const units = bench.valueAt(['units']);
  if (path.join() === 'units') return Array.isArray(units) && units.length === 0;
  return !isFault && emptySides.value.some((side) => path.join() === `sides,${side}` && /no units/.test(plain));
}
const told = computed(() => props.problems.filter((problem) => !isUnfinished(problem)));
const verdict = computed(() => {
  const faults = told.value.filter(({ isFault }) => isFault).length;
  const tail = told.value.length > faults ? counted(told.value.length - faults, 'warning') : '';
  const wanting = examined.value ? emptySides.value.map((side) => sketch.value.sides[side].name) : [];
  if (faults > 0)
    return { look: 'fault', icon: CircleX, text: `${counted(faults, 'fault')} to mend${tail && `, and ${tail}`}` };
  if (wanting.length > 0) return { look: '', icon: CircleArrowRight, text: `Place units for ${listed(wanting)}` };
  return { look: 'good', icon: CircleCheck, text: `Ready to play${tail && `, with ${tail}`}` };
});
</script>

<template>
  <section aria-label="Faults and warnings" :class="{ clear: verdict.look === 'good' && told.length === 0 }">
    <p role="status" :class="verdict.look">
      <component :is="verdict.icon" /> <b>{{ verdict.text }}</b>
    </p>
    <ul v-if="told.length > 0" class="plain">
      <li v-for="(problem, place) in told.slice(0, MOST_SHOWN)" :key="place">
        <button :class="{ fault: problem.isFault }" @click="$emit('show', problem)">
          <component :is="problem.isFault ? CircleX : TriangleAlert" />
          <span>
            <span class="unseen">{{ problem.isFault ? 'Fault: ' : 'Warning: ' }}</span>
            {{ problem.message }} <span v-if="withLines" class="soft">Line&nbsp;{{ problem.line }}</span>
          </span>
        </button>
      </li>
      <li v-if="told.length > MOST_SHOWN" class="soft">And {{ told.length - MOST_SHOWN }} more.</li>
    </ul>
  </section>
</template>

<style scoped>
section {
  border-top: 1px solid var(--rule);
  background: var(--card);
}

p {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 6px 12px;
}

.good {
  color: var(--good);
}

ul {
  max-height: 17vh;
  overflow-y: auto;
  font-size: 13.5px;
  line-height: 1.25;
}

button {
  position: relative;
  display: flex;
  gap: 7px;
  width: 100%;
  padding: 4px 12px;
  outline-offset: -2px;
  overflow-wrap: anywhere;
}

button:hover {
  background: var(--lit);
}

@media (max-width: 560px), (max-height: 500px) {
  p {
    padding-block: 2px;
  }

  ul {
    max-height: 44px;
  }

  /* Good news can give up its line, since the meter shows that the battle plays. */
  .clear {
    height: 4px;
    overflow: hidden;
  }

  .clear p {
    opacity: 0;
  }
}
</style>
