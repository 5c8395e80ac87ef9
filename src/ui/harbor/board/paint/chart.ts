import { compile } from '@/harbor/scenario/compile';
import { Coast } from '@/harbor/geometry/coast';
import { distance, RADIANS, type Point } from '@/harbor/geometry/points';
import type { Measure } from '@/harbor/model/measure';
import { EDGES } from '@/harbor/model/optional-exits';
import type { Minefield } from '@/harbor/model/optional-minefields';
import type { Shoal } from '@/harbor/model/optional-shoals';
import type { Land, Scenario } from '@/harbor/scenario/schema';
import type { Battle } from '@/harbor/model/battle';
import { SIDES } from '@/harbor/model/units';
import { paintDeploymentZone, paintMinefield, paintObjective, paintShoal, type DeploymentZone } from './areas';
import { paintExits } from './exits';
import { compassRose, frame } from './furniture';
import { LABEL_SIZE, placeRose, survey, type Geography, type Spot, type Waters } from './layout';
import type { Palette } from '../../../kit/canvas/palette';
import { circle, FACES, fillAndStroke, letter, onTable, scatter, together, type Paint } from '../../../kit/canvas/pen';

/** What is printed on the chart. */
export interface ChartDrawing extends Waters {
  zones?: readonly DeploymentZone[] | undefined;
  sideNames: string[];
}

/** The chart of a battle as it stands, for whoever has a view of it and not its scenario. */
export function chartSeen({ table, land, labels, shoals }: Geography, battle: Battle): ChartDrawing {
  const { exits = [], minefields = [], objectives, sides, units } = battle;
  return {
    table,
    land,
    labels,
    shoals,
    minefields,
    exits,
    objectives,
    zones: SIDES.flatMap((side) => (sides[side].deploy ? [{ side, outline: sides[side].deploy }] : [])),
    sideNames: sides.map(({ name }) => name),
    stations: units.map(({ x, y, side }) => ({ x, y, side })),
  };
}

/** Unless it is given the minefields that its reader knows of, a chart shows those that were never hidden. */
export function chartOf(scenario: Scenario, known?: readonly Minefield[]): ChartDrawing {
  const { opening } = compile(scenario);
  const minefields = known ?? opening.minefields?.filter((field) => !field.hidden) ?? [];
  return { ...chartSeen(scenario, opening), minefields };
}

function outlinesOf(land: readonly Land[]): Path2D {
  const path = new Path2D();
  for (const { outline } of land) {
    // Wound the same way, polygons that overlap fill as one.
    const area = outline.reduce(
      (sum, [x, y], i) => sum + x * (outline.at(i - 1)?.[1] ?? 0) - y * (outline.at(i - 1)?.[0] ?? 0),
      0,
    );
    for (const [i, [x, y]] of (area < 0 ? outline.toReversed() : outline).entries())
      path[i === 0 ? 'moveTo' : 'lineTo'](x, y);
    path.closePath();
  }
  return path;
}

function water({ table }: ChartDrawing, shore: Path2D, rose: Point | undefined, grid: Spot[], palette: Palette): Paint {
  return (pen, pixel) => {
    pen.fillStyle = palette.water;
    pen.fillRect(0, 0, table.width, table.height);
    pen.lineJoin = 'round';
    pen.strokeStyle = palette.shoal;
    for (const width of [9, 5.6, 3, 1.2]) {
      pen.lineWidth = width;
      pen.stroke(shore);
    }
    pen.beginPath();
    for (let point = 0; rose && point < 16; point++) {
      const [angle, far] = [(point * Math.PI) / 8, table.width + table.height];
      pen.moveTo(rose.x, rose.y);
      pen.lineTo(rose.x + Math.cos(angle) * far, rose.y + Math.sin(angle) * far);
    }
    fillAndStroke(pen, null, palette.ruling, pixel);
    for (const { x, y, offing } of grid) {
      const fathoms = Math.round(offing * 0.8 + scatter(x, y) * 2.5);
      letter(pen, String(fathoms), x, y, { size: 0.95, colour: palette.sounding, face: FACES.names, style: 'italic' });
    }
  };
}

function ground({ table }: ChartDrawing, shore: Path2D, trees: Spot[], palette: Palette): Paint {
  return (pen, pixel) => {
    pen.lineJoin = 'round';
    // Inked before it is filled, so that only the outer edge of overlapping land shows.
    pen.strokeStyle = palette.faintInk;
    pen.lineWidth = Math.max(0.2, 2 * pixel);
    pen.stroke(shore);
    pen.fillStyle = palette.land;
    pen.fill(shore);
    pen.clip(shore);
    pen.strokeStyle = palette.landEdge;
    for (const width of [2.6, 1]) {
      pen.lineWidth = width;
      pen.stroke(shore);
    }
    pen.beginPath();
    for (let x = -table.height; x < table.width; x += Math.max(0.55, 4 * pixel)) {
      pen.moveTo(x, table.height);
      pen.lineTo(x + table.height, 0);
    }
    fillAndStroke(pen, null, palette.hatch, Math.min(0.1, 1.2 * pixel));
    for (const { x, y } of trees) {
      for (let tree = 0; tree < 4; tree++) {
        circle(pen, x + scatter(x, tree) * 1.6 - 0.8, y + scatter(y, tree) * 1.2 - 0.6, 0.2 + scatter(tree, x) * 0.16);
        fillAndStroke(pen, palette.tree);
      }
    }
  };
}

/** The glow of a low sun, which the water takes more than the land. */
function sky({ table }: ChartDrawing, { wash }: Palette, strength: number): Paint | undefined {
  if (wash.length === 0) return undefined;
  return (pen) => {
    pen.globalAlpha = strength;
    const glow = pen.createLinearGradient(0, 0, table.width, 0);
    for (const [place, colour] of wash.entries()) glow.addColorStop(place / (wash.length - 1), colour);
    pen.fillStyle = glow;
    pen.fillRect(0, 0, table.width, table.height);
  };
}

/** The chart itself: water, land, lettering and border. */
export function paintChart(chart: ChartDrawing, palette: Palette, measure: Measure): Paint {
  const { table, land = [], labels = [], shoals = [], minefields = [], objectives = [], zones = [] } = chart;
  const shore = outlinesOf(land.filter((one) => one.kind !== 'wharf'));
  const wharves = outlinesOf(land.filter((one) => one.kind === 'wharf'));
  const coast = new Coast(land);
  const spots = survey(chart, coast);
  const rose = placeRose(chart, coast, spots);
  const clear = spots.filter(
    (spot) =>
      spot.room > 1.2 && spot.offing > 1 && (!rose || distance(spot.x, spot.y, rose.x, rose.y) > rose.radius + 2),
  );
  const grid = clear.filter((spot) => !spot.ashore && spot.room > 3 && scatter(spot.y, spot.x) < 0.16);
  const trees = clear.filter((spot) => spot.ashore && scatter(spot.y, spot.x) < 0.75);
  const lettering = labels.map((label) => ({ ...label, ashore: coast.landAt(...label.at) !== undefined }));
  const isNamed = (shoal: Shoal): boolean => {
    const bank = new Coast([shoal]);
    return labels.some(({ at }) => bank.landAt(...at) ?? bank.landWithin(...at, ...at, 2));
  };

  const inside = together(
    water(chart, shore, rose, grid, palette),
    sky(chart, palette, 0.7),
    ...shoals.map((shoal) => paintShoal(shoal, isNamed(shoal), palette)),
    (pen) => {
      pen.fillStyle = palette.wharf;
      pen.fill(wharves);
      pen.strokeStyle = palette.faintInk;
      pen.lineWidth = 0.08;
      pen.stroke(wharves);
    },
    ground(chart, shore, trees, palette),
    sky(chart, palette, 0.35),
    ...zones.map((zone) => paintDeploymentZone(zone, chart.sideNames[zone.side] ?? '', palette)),
    ...objectives.map((objective) => paintObjective(objective, palette)),
    ...minefields.map((field) => paintMinefield(field, palette)),
    rose && compassRose(rose, palette),
    (pen) => {
      for (const { text, at, angle = 0, size = LABEL_SIZE, ashore } of lettering) {
        const colour = ashore ? palette.faintInk : palette.waterName;
        letter(pen, text, ...at, {
          size,
          colour,
          face: FACES.names,
          style: 'italic',
          angle: angle * RADIANS,
          spacing: ashore ? 0.5 : 3,
        });
      }
    },
  );
  return together(
    frame(table, palette, measure),
    onTable(table, inside),
    ...EDGES.map((edge) => paintExits(edge, chart, chart.sideNames, coast, palette)),
  );
}
