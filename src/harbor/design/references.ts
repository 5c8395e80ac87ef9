// Changes to a unit or a side, carried through to whatever names it. They go by what the file has, right or wrong.
import { Refusal } from '@/kernel/game';
import type { Edit } from '@/kernel/reading/edit';
import type { Path } from '@/kernel/reading/fault';
import { itemPathsAt } from '@/kernel/reading/parts';
import { valueAt } from '@/kernel/reading/typed-file';
import { enemyOf } from '../model/units';
import { sideIdSchema, unitIdSchema, type Side } from '../model/values';
import { AS_FOUGHT_LISTS } from '../scenario/as-fought';
import { versionOf } from '../scenario/schema';
import { pathOf, type Piece } from './pieces';

const plain = (typed: unknown): string =>
  String(typed ?? '')
    .trim()
    .toLowerCase();

/** The objectives and exits, which may name units. */
function namersIn(file: unknown): Path[] {
  return versionOf(file) === 1 ? [] : [...itemPathsAt(file, ['objectives']), ...itemPathsAt(file, ['exits'])];
}

function planOrdersIn(file: unknown): Path[] {
  return versionOf(file) === 1
    ? []
    : itemPathsAt(file, ['plans']).flatMap((plan) => itemPathsAt(file, [...plan, 'orders']));
}

function asFoughtUnitsIn(file: unknown): Path[] {
  return versionOf(file) === 1 ? [] : AS_FOUGHT_LISTS.flatMap((list) => itemPathsAt(file, ['asFought', list]));
}

/** Takes units out of the plans. An order that is left with no ship, or no target, goes too. */
function outOfPlans(file: unknown, ids: readonly string[]): Edit[] {
  const isGone = (path: Path): boolean => ids.some((id) => plain(id) === plain(valueAt(file, path)));
  const paths = planOrdersIn(file).flatMap((order) => {
    const named = itemPathsAt(file, [...order, 'units']);
    const lost = named.filter(isGone);
    return isGone([...order, 'attack']) || (lost.length > 0 && lost.length === named.length) ? [order] : lost;
  });
  return paths.toReversed().map((path) => ({ path, value: undefined }));
}

function idsIn(file: unknown): string[] {
  return itemPathsAt(file, ['units']).map((unit) => plain(valueAt(file, [...unit, 'id'])));
}

export function unitRenamed(file: unknown, index: number, id: string): Edit[] {
  const ids = idsIn(file);
  const others = ids.toSpliced(index, 1);
  const letters = unitIdSchema.safeParse(id).data;
  if (!letters) throw new Refusal('A unit goes by one to three letters, such as A.');
  if (others.includes(plain(id)))
    throw new Refusal(`Another unit is already ${letters}. Give that one a new letter first.`);
  const mentions = [...namersIn(file), ...planOrdersIn(file)]
    .flatMap((namer) => itemPathsAt(file, [...namer, 'units']))
    .concat(
      planOrdersIn(file)
        .map((order) => [...order, 'attack'])
        .filter((path) => valueAt(file, path)),
      asFoughtUnitsIn(file),
    )
    .filter((path) => plain(valueAt(file, path)) === ids[index] && !others.includes(ids[index]));
  return [['units', index, 'id'], ...mentions].map((path) => ({ path, value: letters }));
}

export function sideRenamed(file: unknown, side: Side, id: string): Edit[] {
  const idOf = (one: Side): string => plain(valueAt(file, ['sides', one, 'id']));
  const [own, other] = [idOf(side), idOf(enemyOf(side))];
  if (!plain(id)) throw new Refusal('A side needs a word to go by in the file.');
  if (plain(id) === other) throw new Refusal(`The other side already goes by "${other}".`);
  if (!sideIdSchema.safeParse(id).success) throw new Refusal(`"${plain(id)}" names a drawn game. Use some other word.`);
  const later = versionOf(file) === 1 ? [] : [['objectives'], ['plans'], ['rules', 'deck']];
  const owned = [['units'], ['minefields'], ['exits'], ...later]
    .flatMap((list) => itemPathsAt(file, list).map((item) => [...item, 'side']))
    .concat(versionOf(file) === 1 ? [] : [['asFought', 'winner']])
    .filter((path) => own && own !== other && plain(valueAt(file, path)) === own);
  return [['sides', side, 'id'], ...owned].map((path) => ({ path, value: id }));
}

/** An objective or exit that is left with no unit goes too, and `emptied` has a phrase for each. */
export function removed(file: unknown, pieces: readonly Piece[]): { edits: Edit[]; emptied: string[] } {
  const chosen = new Map(pieces.map((piece) => [pathOf(piece).join(), pathOf(piece)]));
  const ids = idsIn(file);
  const staying = ids.filter((_, index) => !chosen.has(`units,${index}`));
  const gone = new Set(ids.filter((id) => !staying.includes(id)));
  const mentions = asFoughtUnitsIn(file)
    .filter((path) => gone.has(plain(valueAt(file, path))))
    .toReversed();
  const emptied: string[] = [];
  for (const namer of namersIn(file).filter((path) => !chosen.has(path.join()))) {
    const named = itemPathsAt(file, [...namer, 'units']);
    const lost = named.filter((path) => gone.has(plain(valueAt(file, path))));
    if (lost.length === 0 || lost.length < named.length) {
      mentions.push(...lost.toReversed());
      continue;
    }
    const [name, edge] = ['name', 'edge'].map((key) => valueAt(file, [...namer, key]));
    emptied.push(namer[0] === 'exits' ? `the exit by ${name || `the ${edge} edge`}` : `the objective “${name}”`);
    chosen.set(namer.join(), namer);
  }
  const lastFirst = [...chosen.values()].sort((a, b) => Number(b[1]) - Number(a[1]));
  const edits = [...mentions, ...lastFirst].map((path) => ({ path, value: undefined }));
  return { edits: [...outOfPlans(file, [...gone].filter(Boolean)), ...edits], emptied };
}
