<script setup lang="ts">
import StorageAlarm from './game/StorageAlarm.vue';
import { useOffline } from './shared/offline';
import { usePreferences } from './shared/preferences';

usePreferences();
useOffline();
</script>

<template>
  <div class="app">
    <StorageAlarm />
    <div class="page"><RouterView /></div>
  </div>
</template>

<style scoped>
@media screen {
  .app {
    display: flex;
    flex-direction: column;
    height: 100%;
  }

  .page {
    position: relative;
    flex: 1;
    min-height: 0;
    overflow: auto;
  }
}
</style>
