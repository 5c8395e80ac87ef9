const texts = import.meta.glob<string>('../../scenarios/*.json', { query: '?raw', import: 'default', eager: true });

/** The text of each scenario that comes with the program, by its file name without `.json`. */
export const BUNDLED_SCENARIOS: ReadonlyMap<string, string> = new Map(
  Object.entries(texts)
    .map(([path, text]): [string, string] => [path.replace(/^.*\/|\.json$/g, ''), text])
    .sort(([a], [b]) => a.localeCompare(b)),
);
