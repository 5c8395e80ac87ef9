import { createContext, Script } from 'node:vm';
import { randomOf } from './mutate';

const HANG_MS = 15_000;
/** Each time limit costs a thread, so several inputs share one. */
const BATCH = 25;
const [sandbox, call] = [createContext({}), new Script('work()')];

/** Only the engine can stop a loop that never yields, and a script's time limit asks it to. */
function withinTime(work) {
  sandbox.work = work;
  return call.runInContext(sandbox, { timeout: HANG_MS, displayErrors: false });
}

/**
 * Tries a reader on inputs `first`, `first + 1` and so on. An input depends on its number alone, so a failure can be
 * tried again by itself. A target makes an `input` from seeded dice; its `check` says 'read' or 'refused', or throws.
 */
export async function fuzz(target, count, first = 0) {
  const tally = { read: 0, refused: 0, slowest: 0, failures: [] };
  let number = first;
  const fail = (failed, error) => tally.failures.push({ number: failed, error, input: target.input(randomOf(failed)) });

  function tryOne() {
    const [tried, random] = [number, randomOf(number)];
    const input = target.input(random);
    const start = process.cpuUsage();
    const verdict = target.check(input, random);
    tally.slowest = Math.max(tally.slowest, process.cpuUsage(start).user / 1000);
    return Promise.resolve(verdict).then(
      (word) => tally[word]++,
      (error) => fail(tried, error),
    );
  }

  while (number < first + count) {
    const [end, verdicts] = [Math.min(number + BATCH, first + count), []];
    try {
      withinTime(() => {
        for (; number < end; number++) verdicts.push(tryOne());
      });
    } catch (error) {
      fail(number++, error);
    }
    await Promise.all(verdicts);
  }
  return tally;
}
