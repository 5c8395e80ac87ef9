import { StorageSerializers, useSessionStorage } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, type Ref, type WritableComputedRef } from 'vue';
import { USUAL_GAMES } from '@/harbor/balance/balance';
import type { SearchedBalance, Trick } from '@/harbor/balance/search/search';
import type { Tuning } from '@/harbor/balance/tune/tune';
import type { WrittenPlan } from '@/harbor/scenario/plans';
import type { Scenario } from '@/harbor/scenario/schema';

/** A scenario to set beside the one in the lab. */
export interface Variant {
  label: string;
  scenario: Scenario;
}

/** What a search for tricks has found. It has a balance once it has run to its end. */
export interface Searched {
  scenario: Scenario;
  seed: string;
  tricks: Trick[];
  balance?: SearchedBalance;
}

/** A plan that is being drawn, and whether it is to take the place of the one with its id. */
export interface Drawing {
  plan: WrittenPlan;
  replaces: boolean;
}

const MOST_KEPT = 8;

/** A value that is replaced whole, and lasts as long as the tab. */
function noted<T>(name: string, initial: T): Ref<T> {
  return useSessionStorage(`harbor-umpire:lab-${name}`, initial, {
    serializer: StorageSerializers.object,
    shallow: true,
    deep: false,
    writeDefaults: false,
    listenToStorageChanges: false,
  });
}

/** Work in hand on a scenario. It outlasts a reload, and is not there for any other scenario. */
export function useWorkInHand<T>(name: string, scenario: () => Scenario): WritableComputedRef<T | undefined> {
  const note = noted<{ about: string; work: T } | undefined>(name, undefined);
  const about = computed(() => JSON.stringify(scenario()));
  return computed({
    get: () => (note.value?.about === about.value ? note.value.work : undefined),
    set: (work) => (note.value = work === undefined ? undefined : { about: about.value, work }),
  });
}

/** What the designer has chosen and found in the lab. Finding it took minutes, so it outlasts the panel and a reload. */
export const useNotebook = defineStore('lab', () => {
  const [games, seed, locks] = [noted('games', USUAL_GAMES), noted('seed', '1'), noted<string[]>('locks', [])];
  const kept = noted<Variant[]>('kept', []);
  const tuned = noted<{ scenario: Scenario; tuning: Tuning } | undefined>('tuned', undefined);
  /** The file that is being tried, which no draft holds yet. */
  const file = noted<{ name: string; text: string } | undefined>('file', undefined);
  const searched = noted<Searched | undefined>('searched', undefined);

  /** Keeps a version to compare others with, and returns it. Labels tell the kept ones apart. */
  function keep(scenario: Scenario, note: string): Variant {
    const text = JSON.stringify(scenario);
    const known = kept.value.find((one) => JSON.stringify(one.scenario) === text);
    if (known) return known;
    let label = `${scenario.name} (${note})`;
    for (let count = 2; kept.value.some((one) => one.label === label); count++)
      label = `${scenario.name} (${note}, ${count})`;
    const variant = { label, scenario };
    kept.value = [variant, ...kept.value].slice(0, MOST_KEPT);
    return variant;
  }

  return { games, seed, locks, kept, tuned, file, searched, keep };
});
