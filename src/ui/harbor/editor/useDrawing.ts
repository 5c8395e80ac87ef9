import { nextTick, shallowRef, watch, type Ref } from 'vue';
import { afloat, launched, type Launch } from '@/harbor/design/classes';
import { newObjective, ringOn } from '@/harbor/design/objectives';
import { cornerOf, drawnOutline, pointOf, wharfBetween, withinTable, type Outline } from '@/harbor/design/outline';
import { outlinePath } from '@/harbor/design/pieces';
import { newUnit } from '@/harbor/design/units';
import { advanced, bearing, gapBetween, normalHeading, type Point } from '@/harbor/geometry/points';
import { edgeSchema, inchesFrom } from '@/harbor/model/optional-exits';
import { line } from '../board/paint/marks';
import { together, type Paint } from '../../kit/canvas/pen';
import type { Grip } from '../../kit/canvas/useGestures';
import { dot, ghosts, shape } from './paints';
import { GRASP } from './picking';
import { EXIT_POINTS, isAreaTool, isUnitTool, snappedAngle } from './tools';
import type { Hands } from './useSelecting';

export interface Drawing {
  /** The corners tapped so far. */
  corners: Ref<Point[]>;
  drag(from: Point): Grip | undefined;
  tap(at: Point): void;
  hover(at: Point | null): void;
  finish(): void;
  /** Adds a piece in the middle of the table, for one who has no pointer. */
  addOne(): void;
}

/** A ship that is dropped a little foul of land or of another is eased clear, by at most this many inches. */
const EASING = 2.5;

/** The tools that add something to the chart. */
export function useDrawing({ bench, inHand, palette, pixel, snap }: Hands): Drawing {
  const { sketch, kit } = bench;
  const corners = shallowRef<Point[]>([]);
  const clear = (): void => (inHand.value = undefined);
  watch([() => kit.tool, sketch], () => ((corners.value = []), clear()));
  let madeAt: Point | undefined;
  watch([() => kit.tool, sketch], () => (madeAt = undefined), { flush: 'sync' });
  watch(corners, () => hover(null));

  function addArea(outline: Outline | undefined): void {
    if (!outline)
      return void bench.refuse('That encloses nothing. Draw a loop, or a line from one edge of the table to another.');
    const { sides, land = [], shoals = [], minefields = [] } = sketch.value;
    if (kit.tool === 'zone') {
      const zone = { list: 'sides', index: kit.side } as const;
      if (bench.edit([{ path: outlinePath(zone), value: outline }])) bench.select([zone]);
      return;
    }
    if (kit.tool === 'objective') {
      const value = newObjective(sketch.value, kit.side, outline);
      if (!value)
        return void bench.refuse(`An objective is held by units. Place some for ${sides[kit.side].name} first.`);
      return bench.add([{ list: 'objectives', value }]);
    }
    if (kit.tool === 'shoal')
      return bench.add([{ list: 'shoals', value: { name: `Shoal ${shoals.length + 1}`, outline } }]);
    if (kit.tool === 'minefield') {
      const field = { name: `Minefield ${minefields.length + 1}`, side: sides[kit.side].id, number: 3, hidden: true };
      return bench.add([{ list: 'minefields', value: { ...field, outline } }]);
    }
    const count = land.filter(({ kind }) => (kind === 'wharf') === (kit.tool === 'wharf')).length + 1;
    const look = kit.tool === 'wharf' ? { name: `Wharf ${count}`, kind: 'wharf' } : { name: `Land ${count}` };
    bench.add([{ list: 'land', value: { ...look, outline } }]);
  }

  function unitsAt(at: Point, toward?: Point): Launch {
    const heading = toward && normalHeading(snappedAngle(bearing(at, toward), kit));
    const [scenario, { tool, side }, ships] = [sketch.value, kit, bench.picked.value?.ships];
    if (tool === 'class' && ships) return launched(scenario, ships, side, snap(at), heading);
    const units =
      isUnitTool(tool) && tool !== 'class' ? [newUnit(scenario, { ...kit, kind: tool }, snap(at), heading)] : [];
    return { edits: [], scenario, units };
  }

  function ghostsAt(at: Point, toward?: Point): Paint {
    const { scenario, units } = unitsAt(at, toward);
    return ghosts(scenario, units, palette());
  }

  function addUnits(launch: Launch, easing = launch.units.length > 1 ? Infinity : EASING): void {
    if (launch.units.length === 0) return void bench.refuse('Pick a class or a fleet first, under Pieces.');
    bench.add(
      afloat(launch, easing).map((value) => ({ list: 'units', value })),
      launch.edits,
    );
  }

  function addExit(at: Point): void {
    const { table, sides, exits = [] } = sketch.value;
    const { id: side, name } = sides[kit.side];
    const [edge] = edgeSchema.options.toSorted((a, b) => inchesFrom(a, table, at) - inchesFrom(b, table, at));
    if (exits.some((exit) => exit.side === side && exit.edge === edge && !exit.units))
      bench.refuse(`${name} has an exit by the ${edge} edge already.`);
    else bench.edit([{ path: ['exits', exits.length], value: { side, edge, points: EXIT_POINTS } }]);
  }

  function addLabel(at: Point): void {
    const place = cornerOf(withinTable(snap(at), sketch.value.table));
    bench.add([{ list: 'labels', value: { text: 'A name', at: place } }]);
    void focusWords();
  }

  /** What is typed next is the words, and not the tools' keys. */
  async function focusWords(): Promise<void> {
    await nextTick();
    const words = document.querySelector<HTMLInputElement>('aside input[name=text]');
    words?.focus();
    words?.select();
  }

  function outlineSoFar(points: readonly Point[]): Paint {
    const outline = drawnOutline(points, sketch.value.table, pixel());
    const fill = kit.tool === 'land' ? `${palette().land}b0` : palette().reach;
    return together(outline && shape(outline.map(pointOf), fill, palette()), line(points, palette().ink, 2));
  }

  function dragging(paintTo: (to: Point) => Paint | undefined, end: (at: Point) => void): Grip {
    return { move: (to) => (inHand.value = paintTo(to)), release: (at) => (clear(), end(at)), cancel: clear };
  }

  function drag(from: Point): Grip | undefined {
    if (isUnitTool(kit.tool))
      return dragging(
        (to) => ghostsAt(from, to),
        (at) => addUnits(unitsAt(from, at)),
      );
    if (kit.tool === 'wharf') {
      const wharf = (to: Point): Outline | undefined => wharfBetween(snap(from), snap(to));
      return dragging(
        (to) => shape((wharf(to) ?? []).map(pointOf), palette().wharf, palette()),
        (at) => wharf(at) && addArea(wharf(at)),
      );
    }
    if (!isAreaTool(kit.tool)) return undefined;
    const stroke = [...corners.value, from];
    return dragging(
      (to) => (stroke.push(to), outlineSoFar(stroke)),
      () => addArea(drawnOutline(stroke, sketch.value.table, 1.2 * pixel())),
    );
  }

  function finish(): void {
    if (corners.value.length > 0) addArea(drawnOutline(corners.value, sketch.value.table, 0.01));
    corners.value = [];
  }

  /** The second half of a double click adds no second piece on top of the first. */
  function tap(at: Point): void {
    const [before, isSecond] = [sketch.value, madeAt && gapBetween(madeAt, at) < pixel() * GRASP];
    madeAt = undefined;
    if (!isSecond) addAt(at);
    else if (kit.tool === 'label') void focusWords();
    if (sketch.value !== before) madeAt = at;
  }

  function addAt(at: Point): void {
    if (isUnitTool(kit.tool)) return addUnits(unitsAt(at));
    if (kit.tool === 'label') return addLabel(at);
    if (kit.tool === 'exit') return addExit(at);
    if (!isAreaTool(kit.tool)) return;
    const ends = [corners.value[0], corners.value.at(-1)];
    if (ends.some((end) => end && gapBetween(end, at) < GRASP * pixel())) finish();
    else corners.value = [...corners.value, snap(at)];
  }

  function hover(at: Point | null): void {
    const points = corners.value.length > 0 && at ? [...corners.value, snap(at)] : corners.value;
    const dots = corners.value.map((corner, place) => dot(corner, place === 0 ? 6 : 3.5, palette().paper, palette()));
    if (points.length > 0) inHand.value = together(outlineSoFar(points), ...dots);
    else inHand.value = at && isUnitTool(kit.tool) ? ghostsAt(at) : undefined;
  }

  function addOne(): void {
    const { table } = sketch.value;
    const middle = { x: table.width / 2, y: table.height / 2 };
    if (kit.tool === 'label') return addAt(middle);
    if (kit.tool === 'wharf')
      return addArea(wharfBetween(middle, advanced({ ...middle, heading: 0 }, table.height / 10)));
    if (isAreaTool(kit.tool)) return addArea(ringOn(table));
    const home = { ...middle, x: table.width * (kit.side === 0 ? 0.15 : 0.85) };
    addUnits(unitsAt(home), Infinity);
  }

  return { corners, drag, tap, hover, finish, addOne };
}
