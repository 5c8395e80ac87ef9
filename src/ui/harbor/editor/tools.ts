import {
  Anchor,
  Bomb,
  Castle,
  Fence,
  Flag,
  Hand,
  House,
  Image,
  LandPlot,
  LogOut,
  MousePointer2,
  Sailboat,
  Ship,
  SquareDashed,
  Type,
  Waves,
} from '@lucide/vue';
import type { Component } from 'vue';
import type { Point } from '@/harbor/geometry/points';
import { toInches, type Measure } from '@/harbor/model/measure';
import { kindSchema, type Kind, type Side } from '@/harbor/model/values';

const AREA = 'Drag round it, or tap its corners.';
const SHIP = 'Tap the water, or drag the way that she heads.';

export const TOOLS = {
  select: { label: 'Select', key: 'v', icon: MousePointer2, hint: 'Tap or drag a piece. Drag a box round several.' },
  pan: { label: 'Pan', key: 'h', icon: Hand, hint: 'Drag the chart about.' },
  land: {
    label: 'Land',
    key: 'l',
    icon: LandPlot,
    hint: 'Drag a shore from edge to edge, or a loop for an island. Or tap its corners.',
  },
  wharf: { label: 'Wharf', key: 'j', icon: Fence, hint: 'Drag from the shore out into the water.' },
  warship: { label: 'Warship', key: 'w', icon: Ship, hint: SHIP },
  merchantman: { label: 'Merchant', key: 'm', icon: Sailboat, hint: SHIP },
  fort: { label: 'Fort', key: 'f', icon: Castle, hint: 'Tap the land, close to the water.' },
  town: { label: 'Town', key: 't', icon: House, hint: 'Tap the land, close to the water.' },
  class: {
    label: 'Class',
    key: 'c',
    icon: Anchor,
    hint: 'Pick a class or a fleet under Pieces. Then tap, or drag the way that it heads.',
  },
  shoal: { label: 'Shoal', key: 's', icon: Waves, hint: `${AREA} Deep-draught ships cannot cross it.` },
  minefield: { label: 'Mines', key: 'x', icon: Bomb, hint: AREA },
  exit: { label: 'Exit', key: 'e', icon: LogOut, hint: 'Tap the edge by which these ships may leave, for points.' },
  objective: { label: 'Objective', key: 'o', icon: Flag, hint: `${AREA} Ships score by being inside it at the end.` },
  zone: { label: 'Deploy', key: 'd', icon: SquareDashed, hint: `${AREA} This side may rearrange its ships inside it.` },
  label: { label: 'Lettering', key: 'n', icon: Type, hint: 'Tap where a name should be lettered.' },
  trace: {
    label: 'Trace',
    key: 'p',
    icon: Image,
    hint: 'Lay a picture of your own map on the chart, and draw over it.',
  },
} as const satisfies Record<string, { label: string; key: string; icon: Component; hint: string }>;

export type Tool = keyof typeof TOOLS;

/** Exits are nearly always the attacker's, and these others the defender's. */
export const USUAL_SIDE: Partial<Record<Tool, Side>> = { fort: 1, town: 1, merchantman: 1, minefield: 1, exit: 0 };

export const isAreaTool = (tool: Tool): boolean => ['land', 'shoal', 'minefield', 'objective', 'zone'].includes(tool);
export const hasSide = (tool: Tool): boolean =>
  isUnitTool(tool) || ['minefield', 'exit', 'objective', 'zone'].includes(tool);
export const isUnitTool = (tool: Tool): tool is Kind | 'class' => ['class', ...kindSchema.options].includes(tool);

/** The tool in hand, and how it is set. */
export interface Kit {
  tool: Tool;
  side: Side;
  type: 1 | 2 | 3;
  ram: boolean;
  snap: boolean;
  /** Whether a tap adds to the selection, as it does with Shift. */
  several: boolean;
  /** Whether the corners beside a dragged one follow it. */
  soft: boolean;
}

export const EXIT_POINTS = 5;
export const SNAP_DEGREES = 15;

export function gridOf(measure: Measure): number {
  return toInches(measure === 'in' ? 100 : 200, measure) / 100;
}

/** To the grid, or else to a tenth of an inch. */
export function snapped({ x, y }: Point, { snap }: Kit, measure: Measure): Point {
  const step = snap ? gridOf(measure) : 0.1;
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

export function snappedAngle(degrees: number, { snap }: Kit): number {
  const step = snap ? SNAP_DEGREES : 1;
  return Math.round(degrees / step) * step;
}

export const TABS = ['Pieces', 'Battle', 'Rules', 'Classes'] as const;
/** On a phone, the chart or the forms may be given the other's room. */
export type Room = 'shared' | 'chart' | 'forms';
export type Tab = (typeof TABS)[number];
