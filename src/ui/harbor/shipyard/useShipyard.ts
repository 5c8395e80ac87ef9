import { useEventListener } from '@vueuse/core';
import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import { isAlike } from '@/harbor/shipyard/copies';
import { rebased } from '@/harbor/shipyard/merge';
import { EMPTY_SHIPYARD, type Shipyard } from '@/harbor/shipyard/shipyard';
import { withEdits, type Edit } from '@/kernel/reading/edit';
import { messageOf } from '@/kernel/words';
import { Channel } from '@/platform/channel';
import { SaveStore } from '@/platform/save-store';
import { freshSeed } from '@/platform/seed';
import { useLibrary } from '../../library/library';
import { SHIPYARD, synchronize } from './keeping';

interface Step {
  before: Shipyard;
  after: Shipyard;
  /** Steps that follow each other with one `run`, as the keys typed in a field do, are undone together. */
  run?: unknown;
}

/** The user's own gun types, classes and fleets. Each change is stored at once, and other tabs' changes are followed. */
export const useShipyard = defineStore('shipyard', () => {
  const [saves, library] = [new SaveStore(), useLibrary()];
  const [own, stored] = [shallowRef(EMPTY_SHIPYARD), shallowRef(EMPTY_SHIPYARD)];
  const [past, future] = [shallowRef<Step[]>([]), shallowRef<Step[]>([])];
  /** Why the last attempt to store failed, until one succeeds. */
  const trouble = ref<string>();
  const isLoaded = ref(false);
  const isStored = computed(() => own.value === stored.value);
  const channel = new Channel<null>('shipyard', () => void store());
  let [last, isQueued] = [Promise.resolve(), false];

  async function storeNow(): Promise<void> {
    isQueued = false;
    const mine = own.value;
    try {
      const { kept, wrote } = await synchronize(saves, stored.value, mine);
      own.value = own.value === mine ? kept : rebased(mine, own.value, kept, freshSeed);
      [stored.value, trouble.value] = [kept, undefined];
      if (wrote) {
        channel.send(null);
        library.askToPersist();
        // The first screen offers a backup only once it has something to list.
        if (!library.summaries.some((summary) => summary.id === SHIPYARD)) await library.refresh();
      }
    } catch (thrown) {
      trouble.value = messageOf(thrown);
    }
    isLoaded.value = true;
  }

  function store(): Promise<void> {
    if (!isQueued) last = last.then(storeNow);
    isQueued = true;
    return last;
  }

  function replace(after: Shipyard, run?: unknown): void {
    const latest = past.value.at(-1);
    const goesOn =
      run !== undefined && latest?.run === run && future.value.length === 0 && isAlike(latest.after, own.value);
    past.value = goesOn
      ? [...past.value.slice(0, -1), { ...latest, after }]
      : [...past.value, { before: own.value, after, run }];
    [own.value, future.value] = [after, []];
    void store();
  }

  function travel(from: typeof past, to: typeof past): void {
    const step = from.value.at(-1);
    if (!step) return;
    own.value = rebased(step.after, step.before, own.value, freshSeed);
    [from.value, to.value] = [from.value.slice(0, -1), [...to.value, { before: step.after, after: step.before }]];
    void store();
  }

  // The list changes when a backup is imported.
  watch(() => library.summaries, store, { immediate: true });
  useEventListener('beforeunload', (event) => trouble.value !== undefined && !isStored.value && event.preventDefault());

  return {
    own,
    trouble,
    isLoaded,
    isStored,
    store,
    replace,
    edit: (edits: readonly Edit[], run?: unknown) => replace(withEdits(own.value, edits), run),
    lastStep: computed(() => past.value.at(-1)),
    canUndo: computed(() => past.value.length > 0),
    canRedo: computed(() => future.value.length > 0),
    undo: () => travel(past, future),
    redo: () => travel(future, past),
  };
});
