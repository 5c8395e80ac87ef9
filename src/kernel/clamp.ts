/** The nearest number to `value` that lies from `least` to `most`. Where those cross, `least` wins. */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
