import { entriesIn } from '@/harbor/design/classes';
import { readScenario } from '@/harbor/scenario/read';
import { CATALOG } from '@/harbor/shipyard/catalog';
import { entriesOf } from '@/harbor/shipyard/entries';
import { readShipyard } from '@/harbor/shipyard/file';
import type { Entry } from '@/harbor/shipyard/shipyard';
import { quoted } from '@/kernel/reading/fault';
import { didYouMean } from '@/kernel/reading/nearest';
import { gist } from '@/kernel/reading/shape';
import { listed } from '@/kernel/words';
import { load } from './loading';
import { Failure } from './output';
import { whichFile } from './which-file';

function classesIn(file: string): Entry[] {
  const { kind, bytes } = whichFile(file);
  return kind === 'shipyard'
    ? entriesOf(load(file, () => readShipyard(bytes)).shipyard)
    : entriesIn(load(file, () => readScenario(bytes)).scenario);
}

/** A class of the catalog, or of a scenario or shipyard file, by its key or its name. */
export function findClass(typed: string, file?: string): Entry {
  const entries = file === undefined ? entriesOf(CATALOG) : classesIn(file);
  const found =
    entries.find(({ key }) => key === typed) ??
    entries.find(({ key }) => gist(key) === gist(typed)) ??
    entries.find(({ name }) => gist(name) === gist(typed));
  if (found) return found;
  const keys = entries.map(({ key }) => key);
  const choice =
    keys.length === 0
      ? ' It has no classes. Only a shipyard file or a scenario of version 2 can.'
      : didYouMean(typed, [...keys, ...entries.map(({ name }) => name)]) || ` The classes are ${listed(keys)}.`;
  const message = `There is no ${file === undefined ? 'bundled ' : ''}class ${quoted(typed)}.${choice}`;
  throw new Failure([file === undefined ? { message } : { file, message }]);
}
