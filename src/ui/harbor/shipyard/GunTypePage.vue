<script setup lang="ts">
import { computed } from 'vue';
import { compileGun, type GunType } from '@/harbor/model/guns';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { entriesOf } from '@/harbor/shipyard/entries';
import { unitOf } from '@/harbor/shipyard/shipyard';
import { classText } from '@/harbor/shipyard/words';
import ClassSilhouette from './ClassSilhouette.vue';
import GunTypeForm from './GunTypeForm.vue';
import HitChart from './HitChart.vue';
import PickButton from './PickButton.vue';
import { useBench } from './useBench';
import { useShipyard } from './useShipyard';

const { id, gunType } = defineProps<{ id: string; gunType: GunType; isOwn: boolean }>();

const [shipyard, { keep, show }] = [useShipyard(), useBench()];
const guns = computed(() => [compileGun(id, gunType)]);
const carriers = computed(() =>
  [shipyard.own, CATALOG]
    .flatMap((yard) => entriesOf(yard))
    .filter((entry) => unitOf(entry).armament.some((gun) => gun.id === id)),
);
</script>

<template>
  <div class="columns">
    <GunTypeForm
      v-if="isOwn"
      :model-value="gunType"
      @update:model-value="keep({ table: 'gunTypes', key: id }, $event)"
    />
    <p v-else class="soft">
      The ratings are ours, not Wally Simon's:
      <RouterLink :to="{ path: '/shipyard/manual', query: $route.query }">how facts become numbers</RouterLink>.
    </p>
    <aside aria-label="How it plays"><HitChart :guns /></aside>
    <section v-if="carriers.length > 0" aria-label="Carried by">
      <h3>Carried by</h3>
      <ul class="plain">
        <li v-for="entry in carriers" :key="entry.key">
          <PickButton :name="entry.name" :text="classText(entry)" @click="show('classes', entry.key)"
            ><ClassSilhouette :entry
          /></PickButton>
        </li>
      </ul>
    </section>
  </div>
</template>

<style scoped>
h3 {
  margin-bottom: 4px;
  border-bottom: 1px solid var(--rule);
  font-size: 18px;
}

@container (width > 720px) {
  .columns {
    grid-template-rows: auto 1fr;
  }

  aside {
    grid-row: span 2;
  }
}
</style>
