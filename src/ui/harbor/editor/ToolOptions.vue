<script setup lang="ts">
import { Magnet, Plus } from '@lucide/vue';
import { computed } from 'vue';
import { outlineOf } from '@/harbor/design/pieces';
import { SIDES } from '@/harbor/model/units';
import { hasSide, TOOLS } from './tools';
import type { Drawing } from './useDrawing';
import { useWorkbench } from './workbench';
import UnitBadge from '../sheets/UnitBadge.vue';
import TracingOptions from './TracingOptions.vue';

const { drawing } = defineProps<{ drawing: Drawing }>();
const { sketch, selection, kit, picked } = useWorkbench();
const { corners } = drawing;

const isReshaping = computed(() => {
  const [piece, other] = selection.value;
  return kit.tool === 'select' && piece && !other && !!outlineOf(sketch.value, piece)?.length;
});
const hint = computed(() => {
  if (corners.value.length > 0) return 'Tap the next corner. Tap the first or the last again to finish.';
  if (kit.tool === 'class' && picked.value) return `${picked.value.name}: tap, or drag the way that it heads.`;
  return isReshaping.value ? 'Drag the outline to reshape it, or its inside to move it.' : TOOLS[kit.tool].hint;
});
</script>

<template>
  <div class="options" :class="kit.tool" role="group" aria-label="Tool options">
    <span v-if="hasSide(kit.tool)" class="joined" role="group" aria-label="Side">
      <button
        v-for="side in SIDES"
        :key="side"
        class="button"
        :aria-pressed="kit.side === side"
        @click="kit.side = side"
      >
        <UnitBadge :side /> <span class="side">{{ sketch.sides[side].name }}</span>
      </button>
    </span>
    <span v-if="kit.tool === 'warship' || kit.tool === 'fort'" class="joined">
      <span class="soft" aria-hidden="true">{{ kit.tool === 'fort' ? 'Batteries' : 'Type' }}&ensp;</span>
      <button
        v-for="type in [1, 2, 3] as const"
        :key="type"
        class="button"
        :aria-label="`${kit.tool === 'fort' ? 'Batteries' : 'Type'} ${type}`"
        :aria-pressed="kit.type === type"
        @click="kit.type = type"
      >
        {{ type }}
      </button>
    </span>
    <label v-if="kit.tool === 'warship'"><input v-model="kit.ram" type="checkbox" /> Ram</label>
    <TracingOptions v-if="kit.tool === 'trace'" />
    <p v-else class="soft">{{ hint }}</p>
    <label v-if="isReshaping"><input v-model="kit.soft" type="checkbox" /> Near corners follow</label>
    <label v-if="kit.tool === 'select'" title="Or hold Shift"
      ><input v-model="kit.several" type="checkbox" /> Select several</label
    >
    <button v-else-if="corners.length > 0" class="button" @click="drawing.finish()">Finish <kbd>Enter</kbd></button>
    <button
      v-else-if="!['pan', 'trace', 'exit'].includes(kit.tool)"
      class="button quiet"
      title="Add one without pointing; the arrow keys then move it"
      @click="drawing.addOne()"
    >
      <Plus /> <span class="add">Add one</span>
    </button>
    <button
      v-if="kit.tool !== 'trace'"
      class="button snap"
      title="Snap places to a grid, and headings to 15°"
      :aria-pressed="kit.snap"
      @click="kit.snap = !kit.snap"
    >
      <Magnet /> <span>Snap</span>
    </button>
  </div>
</template>

<style scoped>
/* Its height never changes, or the chart would shift under the pointer. */
.options {
  display: flex;
  align-items: center;
  gap: 10px;
  height: 46px;
  padding: 0 10px;
  overflow: auto hidden;
  border-bottom: 1px solid var(--rule);
  font-size: 14px;
  white-space: nowrap;
}

p {
  flex: 1;
  min-width: 0;
  max-height: 100%;
  overflow: hidden;
  line-height: 1.1;
  white-space: normal;
}

.side {
  max-width: 7em;
  overflow: hidden;
  text-overflow: ellipsis;
}

.joined {
  display: flex;
  align-items: center;
  gap: 2px;
}

@media (max-width: 1250px) {
  .options {
    flex-wrap: wrap;
    align-content: center;
    gap: 3px 7px;
    height: 86px;
  }

  .options > p {
    flex: 1 0 60%;
    order: 1;
  }

  .options > p:first-child {
    flex-basis: 100%;
  }

  .options > p ~ * {
    order: 2;
  }
}

@container board (max-width: 600px) {
  .options {
    gap: 2px 5px;
    padding: 0 5px;
    font-size: 13px;
  }

  .options :deep(.button) {
    padding-inline: 8px;
  }

  /* The settings of these tools leave no room for a hint. */
  :is(.warship, .fort) > p {
    display: none;
  }

  :is(.warship, .fort) > :not(:first-child, .snap) {
    order: 3;
  }

  .options > p {
    flex-basis: 100%;
    order: 3;
  }

  :is(.merchantman, .town, .class, .minefield, .objective, .zone) > p {
    flex-basis: 50%;
  }

  .snap {
    gap: 0;
    margin-left: auto;
  }

  .snap span {
    font-size: 0;
  }

  .trace {
    height: auto;
    min-height: 86px;
  }
}

/* A phone on its side has no height to spare, so all keeps to one row. */
@media (max-height: 500px) {
  @container board (min-width: 420px) {
    .options:not(.trace) {
      flex-wrap: nowrap;
      gap: 5px;
      height: 44px;
      padding: 0 5px;
      font-size: 12.5px;
    }

    .options.options > * {
      order: 0;
    }

    .options.options > p {
      flex: 1 1 0;
    }

    .options :deep(.button) {
      gap: 4px;
      padding-inline: 7px;
    }

    [aria-pressed='false'] .side {
      width: 0;
    }

    .add {
      font-size: 0;
    }
  }
}
</style>
