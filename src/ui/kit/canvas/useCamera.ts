import { computed, shallowRef, type ComputedRef, type Ref } from 'vue';
import type { Point, Size } from './geometry';

const [LEAST_ZOOM, MOST_PIXELS_AN_INCH] = [0.25, 90];
const PADDING = 6;
/** A chart that is all in sight may be pushed this many pixels. */
const PLAY = 48;

export interface Camera {
  /** Pixels to the inch, and where the table's corner is on the screen. */
  placement: ComputedRef<{ scale: number; x: number; y: number }>;
  toTable(screen: Point): Point;
  panBy(dx: number, dy: number): void;
  /** Zooms about a point of the screen, by default its middle. */
  zoomBy(factor: number, about?: Point): void;
  fit(): void;
  /** Zooms as far as leaves every point in sight, with `room` round them. */
  frame(points: readonly Point[], room: number): void;
  /** Brings a point of the table to the middle, if it is out of sight. */
  reveal(point: Point): void;
}

/** `marginOf` is how much round the table must be in sight when it is fitted, in its own units. */
export function useCamera<T extends Size>(
  table: () => T,
  width: Ref<number>,
  height: Ref<number>,
  marginOf: (table: T) => number,
): Camera {
  // Kept relative to the fitted view, so that resizing the window keeps the same part of the chart in sight.
  const focus = shallowRef<{ zoom: number; centre: Point } | null>(null);

  const fitted = computed(() => {
    const paper = 2 * marginOf(table());
    const across = (width.value - 2 * PADDING) / (table().width + paper);
    return Math.max(0.01, Math.min(across, (height.value - 2 * PADDING) / (table().height + paper)));
  });
  const placement = computed(() => {
    const { zoom, centre } = focus.value ?? { zoom: 1, centre: { x: table().width / 2, y: table().height / 2 } };
    const scale = fitted.value * zoom;
    return { scale, x: width.value / 2 - centre.x * scale, y: height.value / 2 - centre.y * scale };
  });

  function toTable(screen: Point): Point {
    const { scale, x, y } = placement.value;
    return { x: (screen.x - x) / scale, y: (screen.y - y) / scale };
  }

  /** Puts a point of the table under a point of the screen, but never loses the table altogether. */
  function hold(point: Point, screen: Point, zoom: number): void {
    const scale = fitted.value * zoom;
    const x = Math.max(0, Math.min(table().width, point.x + (width.value / 2 - screen.x) / scale));
    const y = Math.max(0, Math.min(table().height, point.y + (height.value / 2 - screen.y) / scale));
    focus.value = { zoom, centre: { x, y } };
  }

  function panBy(dx: number, dy: number): void {
    const [zoom, { scale, x, y }] = [focus.value?.zoom ?? 1, placement.value];
    // A drag that just misses a ship should not shove the battle off the screen.
    const allowed = (by: number, corner: number, room: number, inches: number): number => {
      const off = corner - (room - inches * scale) / 2;
      return zoom !== 1 ? by : Math.max(Math.min(0, -PLAY - off), Math.min(Math.max(0, PLAY - off), by));
    };
    const to = { x: allowed(dx, x, width.value, table().width), y: allowed(dy, y, height.value, table().height) };
    hold(toTable({ x: 0, y: 0 }), to, zoom);
  }

  return {
    placement,
    toTable,
    panBy,
    zoomBy(factor, about = { x: width.value / 2, y: height.value / 2 }) {
      const most = Math.max(4, MOST_PIXELS_AN_INCH / fitted.value);
      hold(toTable(about), about, Math.max(LEAST_ZOOM, Math.min(most, (focus.value?.zoom ?? 1) * factor)));
    },
    fit: () => (focus.value = null),
    frame(points, room) {
      if (points.length === 0) return;
      const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
      const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
      const scale = Math.min(width.value / (right - left + 2 * room), height.value / (bottom - top + 2 * room));
      const centre = { x: (left + right) / 2, y: (top + bottom) / 2 };
      focus.value = scale > fitted.value ? { zoom: scale / fitted.value, centre } : null;
    },
    reveal(point) {
      const [first, last] = [toTable({ x: 0, y: 0 }), toTable({ x: width.value, y: height.value })];
      if (!focus.value || (point.x > first.x && point.x < last.x && point.y > first.y && point.y < last.y)) return;
      hold(point, { x: width.value / 2, y: height.value / 2 }, focus.value.zoom);
    },
  };
}
