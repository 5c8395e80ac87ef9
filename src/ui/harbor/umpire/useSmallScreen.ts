import { useMediaQuery } from '@vueuse/core';
import type { Ref } from 'vue';

/** Whether the console is on a phone, held either way. Its styles use the same query. */
export function useSmallScreen(): Readonly<Ref<boolean>> {
  return useMediaQuery('(max-width: 600px), (max-height: 520px)');
}
