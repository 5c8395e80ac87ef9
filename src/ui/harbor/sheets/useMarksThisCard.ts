import { shallowRef, watch, type ShallowRef } from 'vue';
import type { View } from '@/harbor/sequence/view';
import { marksOf, type Marks } from './marks';

/** Each sheet as it was before the latest card, so that the damage since stands out. It needs only views. */
export function useMarksThisCard(view: () => View): ShallowRef<Marks> {
  const before = shallowRef(marksOf(view()));
  watch(view, (now, last) => now.phase === 'fire' && last.phase !== 'fire' && (before.value = marksOf(last)));
  return before;
}
