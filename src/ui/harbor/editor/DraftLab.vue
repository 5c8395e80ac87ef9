<script setup lang="ts">
import { onMounted, useTemplateRef } from 'vue';
import type { Scenario } from '@/harbor/scenario/schema';
import type { Edit } from '@/kernel/reading/edit';
import UndoButtons from '../../kit/UndoButtons.vue';
import LabPanel from '../lab/LabPanel.vue';
import { useWorkbench } from './workbench';

defineProps<{ scenario: Scenario }>();
const emit = defineEmits<{ close: [] }>();

const bench = useWorkbench();
const { history } = bench;
const page = useTemplateRef('page');
onMounted(() => page.value?.querySelector('h1')?.focus());

function apply(edits: Edit[], what: 'proposal' | 'plan'): void {
  // The editor is where a refusal is shown.
  if (!bench.edit(edits)) return emit('close');
  if (what === 'plan') return;
  bench.notice.value = {
    text: "The lab's proposal is now part of the scenario.",
    actions: [{ label: 'Take it back', run: () => bench.undo() }],
  };
}
</script>

<template>
  <div ref="page" class="draft-lab">
    <LabPanel :scenario @apply="apply" @close="emit('close')">
      <template #subject>
        <span class="name">{{ scenario.name }}</span>
        <UndoButtons
          :can-undo="history.canUndo"
          :can-redo="history.canRedo"
          @undo="bench.undo()"
          @redo="bench.redo()"
        />
      </template>
    </LabPanel>
  </div>
</template>

<style scoped>
.draft-lab {
  position: fixed;
  inset: 0;
}

.name {
  flex: 1 1 0;
  max-width: max-content;
  color: var(--on-desk-soft);
  font-size: 19px;
}
</style>
