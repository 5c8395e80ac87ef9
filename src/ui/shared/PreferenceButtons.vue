<script setup lang="ts">
import { Moon, Ruler, Sun } from '@lucide/vue';
import { usePreferences } from './preferences';

const preferences = usePreferences();
</script>

<template>
  <button class="button quiet" @click="preferences.choose({ theme: preferences.dark ? 'light' : 'dark' })">
    <component :is="preferences.dark ? Sun : Moon" /> {{ preferences.dark ? 'Light theme' : 'Dark theme' }}
  </button>
  <button class="button quiet" @click="preferences.choose({ measure: preferences.measure === 'in' ? 'cm' : 'in' })">
    <Ruler /> Show {{ preferences.measure === 'in' ? 'centimetres' : 'inches' }}
  </button>
</template>
