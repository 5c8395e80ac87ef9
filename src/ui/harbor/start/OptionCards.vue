<script setup lang="ts" generic="T extends string">
type Words = readonly [title: string, line: string];

/** A row of radio buttons. */
defineProps<{ legend: string; options: Record<T, Words> }>();
const chosen = defineModel<T>({ required: true });
</script>

<template>
  <fieldset>
    <legend>{{ legend }}</legend>
    <label v-for="[value, [title, line]] in Object.entries<Words>(options)" :key="value">
      <input v-model="chosen" type="radio" :name="legend" :value />
      <b>{{ title }}</b>
      <small class="soft">{{ line }}</small>
    </label>
  </fieldset>
</template>

<style scoped>
fieldset {
  display: flex;
  gap: 8px;
}

legend {
  padding: 0 0 3px;
  font: 19px var(--titles);
}

label {
  position: relative;
  display: grid;
  flex: 1 1 0;
  align-content: start;
  padding: 7px 6px;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
  text-align: center;
}

label:has(:checked) {
  border-color: var(--ink-soft);
  background: var(--lit);
  box-shadow: 0 0 0 2px var(--brass);
}

label:has(:focus-visible) {
  outline: 2px solid var(--focus);
  outline-offset: 3px;
}

input {
  position: absolute;
  width: 100%;
  height: 100%;
  margin: 0;
  opacity: 0;
  cursor: pointer;
}

b {
  font: 19px/1.2 var(--names);
}

small {
  font-size: 13px;
  line-height: 1.25;
}

/* On a phone on its side each row is one line, so that all of them show at once. */
@media (max-height: 500px) and (min-width: 621px) {
  fieldset {
    align-items: center;
    gap: 6px;
  }

  legend {
    float: left;
    width: 76px;
    font-size: 17px;
  }

  label {
    padding: 2px;
  }

  b {
    font-size: 17px;
  }

  small {
    font-size: 12px;
  }
}
</style>
