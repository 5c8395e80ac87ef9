type Run<T> = [T, ...T[]];

/** The items in order, grouped for as long as `isTogether` holds between one and the next. */
export function runsOf<T>(items: readonly T[], isTogether: (last: T, next: T) => boolean): Run<T>[] {
  const runs: Run<T>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && isTogether(run.at(-1) as T, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}
