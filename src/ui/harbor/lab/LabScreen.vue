<script setup lang="ts">
import { Download, FolderOpen, PencilRuler, Undo2 } from '@lucide/vue';
import { useTitle } from '@vueuse/core';
import { computed, shallowReactive, shallowRef, watch } from 'vue';
import { useRoute, useRouter } from 'vue-router';
import { editedText, needsVersion2, raisedNotice } from '@/harbor/design/version';
import { examineScenario, readScenario } from '@/harbor/scenario/read';
import type { Edit } from '@/kernel/reading/edit';
import { BUNDLED_SCENARIOS } from '@/platform/bundled';
import { download, fileNameFor } from '@/platform/files';
import { useAttempt } from '../../kit/useAttempt';
import { useLibrary } from '../../library/library';
import { useOpenFile } from '../../library/useOpenFile';
import { DRAFT_OPENER, draftOf, playableDrafts, rewriteDraft } from '../drafts/draft';
import { bundledScenario, OFFERED, SIMONS_HARBOR } from '../game/bundled';
import type { OpenedScenario } from '../game/opened-scenario';
import LabPanel from './LabPanel.vue';
import { useNotebook } from './notebook';

interface Subject {
  name: string;
  /** As it was opened, and after each change made here. */
  versions: string[];
  /** The draft that keeps its proposals. A bundled battle or a file gets one with its first. */
  draft: string | undefined;
  wasDraft: boolean;
  /** What to say of the last change. */
  told?: { what: string; raised: string };
}

const [library, notebook, route, router] = [useLibrary(), useNotebook(), useRoute(), useRouter()];
const { fault, attempt } = useAttempt();
useTitle('The balance lab · Harbor Umpire');

function subjectOf({ name, text, draft }: Omit<OpenedScenario, 'scenario'>): Subject {
  return shallowReactive({ name, versions: [text], draft, wasDraft: draft !== undefined });
}

const bundled = new Map(
  [...OFFERED, String(route.query.battle)].flatMap((key) => {
    const text = BUNDLED_SCENARIOS.get(key);
    return text ? [[key, subjectOf({ name: bundledScenario(key).name, text })] as const] : [];
  }),
);
const tried = route.query.file && notebook.file ? subjectOf({ ...notebook.file, draft: undefined }) : undefined;
const own = shallowRef<Subject[]>(tried ? [tried] : []);
const chosen = shallowRef<Subject>();
const text = computed(() => chosen.value?.versions.at(-1) ?? '');
const scenario = computed(() => readScenario(text.value).scenario);

void playableDrafts().then((drafts) => {
  own.value = [...own.value, ...drafts.map(subjectOf)];
  const asked = own.value.find(({ draft }) => draft === route.query.draft) ?? bundled.get(String(route.query.battle));
  chosen.value ??= tried ?? asked ?? own.value[0] ?? bundled.get(SIMONS_HARBOR);
});
// So that a reload comes back to it.
watch([chosen, () => chosen.value?.draft], ([subject, draft], [before]) => {
  const battle = draft ? undefined : [...bundled].find(([, one]) => one === subject)?.[0];
  notebook.file = subject && !draft && !battle ? { name: subject.name, text: text.value } : undefined;
  const query = { ...route.query, draft, battle, file: notebook.file?.name };
  if (route.path === '/lab' && (before ?? draft)) void router.replace({ query });
});

const open = useOpenFile({
  scenario(opened) {
    const twin = own.value.find(({ versions }) => versions.at(-1) === opened.text);
    chosen.value = twin ?? subjectOf(opened);
    if (!twin) own.value = [chosen.value, ...own.value];
  },
});

async function store(subject: Subject): Promise<void> {
  const [latest = '', { draft }] = [subject.versions.at(-1), subject];
  if (!subject.wasDraft && subject.versions.length === 1) {
    subject.draft = undefined;
    if (draft) await library.erase(draft);
  } else if (draft) subject.draft = await rewriteDraft(draft, latest);
  else {
    const made = draftOf(latest);
    subject.draft = await library.startAs(
      DRAFT_OPENER,
      made,
      `${made.name}, ${subject.told?.what === 'proposal' ? 'tuned' : 'with plans'}`,
    );
  }
}

/** One write at a time, or a quick second proposal would make a second draft. */
let storing = Promise.resolve();

function revise(subject: Subject, versions: string[]): void {
  subject.versions = versions;
  storing = storing.then(() => attempt(() => store(subject)));
}

function apply(subject: Subject, edits: Edit[], what: string): void {
  const { file } = examineScenario(text.value);
  const isRaised = needsVersion2(file.value, edits);
  subject.told = { what: what === 'plan' ? 'change of plans' : what, raised: isRaised ? raisedNotice(file.value) : '' };
  revise(subject, [...subject.versions, editedText(file, edits)]);
}
</script>

<template>
  <div class="lab-screen">
    <LabPanel
      v-if="chosen"
      :scenario
      leave="First screen"
      @apply="(edits, what) => chosen && apply(chosen, edits, what)"
      @close="router.push('/')"
    >
      <template #subject>
        <select v-model="chosen" aria-label="Scenario">
          <optgroup v-if="own.length > 0" label="Your own">
            <option v-for="(subject, place) in own" :key="place" :value="subject">{{ subject.name }}</option>
          </optgroup>
          <option v-for="[key, subject] in bundled" :key :value="subject">{{ subject.name }}</option>
        </select>
        <button class="button quiet" @click="open"><FolderOpen /> <span class="spare">Open a file</span></button>
      </template>
      <template #notice>
        <p v-if="chosen.versions.length > 1 || fault" class="row kept" role="status">
          <span v-if="fault" class="fault">The change is not stored. {{ fault }}</span>
          <span v-else
            >The {{ chosen.told?.what }} is kept in {{ chosen.wasDraft ? 'your draft' : 'a new draft' }}.
            {{ chosen.told?.raised }}</span
          >
          <button
            v-if="chosen.versions.length > 1"
            class="button"
            @click="revise(chosen, chosen.versions.slice(0, -1))"
          >
            <Undo2 /> Undo
          </button>
          <RouterLink v-if="chosen.draft" class="button" :to="`/design/${chosen.draft}`"
            ><PencilRuler /> Open it in the editor</RouterLink
          >
          <button class="button" @click="download(fileNameFor(scenario.name, '-tuned.json'), text)">
            <Download /> <span class="spare">Save the scenario</span>
          </button>
        </p>
      </template>
    </LabPanel>
  </div>
</template>

<style scoped>
.lab-screen {
  height: 100%;
}

.kept {
  padding: 5px 16px;
  background: var(--lit);
}

.kept > span {
  flex: 1 1 320px;
}

select {
  flex: 1 1 0;
  max-width: 250px;
}

@media (max-width: 600px) {
  select {
    max-width: none;
  }

  .kept {
    padding-inline: 10px;
    font-size: 14px;
  }
}
</style>
