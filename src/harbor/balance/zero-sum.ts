/** How the first side fares: a row for each of its plans, and a column for each of the enemy's. Stored row by row. */
export interface Payoffs {
  rows: number;
  columns: number;
  cells: readonly number[];
}

export interface Solution {
  /** What the first side gets when both play their best. */
  value: number;
  /** How often each side should pick each plan. */
  mixes: [number[], number[]];
}

const TINY = 1e-10;

function pivot(tableau: Float64Array, width: number, row: number, column: number): void {
  const at = (r: number, c: number): number => tableau[r * width + c] as number;
  const hub = at(row, column);
  for (let r = 0; r < tableau.length / width; r++) {
    if (r === row) continue;
    const factor = at(r, column) / hub;
    for (let c = 0; c < width; c++) tableau[r * width + c] = c === column ? -factor : at(r, c) - factor * at(row, c);
  }
  for (let c = 0; c < width; c++) tableau[row * width + c] = c === column ? 1 / hub : at(row, c) / hub;
}

/**
 * Solves a two-sided zero-sum game exactly, by the simplex method. An interval takes thousands of these small
 * solutions, which is why this is not a general solver's job.
 */
export function solve({ rows, columns, cells }: Payoffs): Solution {
  const least = Math.min(...cells);
  const span = Math.max(...cells) - least || 1;
  const width = columns + 1;
  const tableau = new Float64Array((rows + 1) * width);
  const at = (r: number, c: number): number => tableau[r * width + c] as number;
  // Scaled to lie between 1 and 2, since the method needs a game whose value is positive.
  for (let cell = 0; cell < cells.length; cell++)
    tableau[cell + Math.floor(cell / columns)] = 1 + ((cells[cell] as number) - least) / span;
  for (let r = 0; r < rows; r++) tableau[r * width + columns] = 1;
  tableau.fill(-1, rows * width, rows * width + columns);

  // The plan that each row and column now stands for, the first side's numbered before the second's.
  const down = Array.from({ length: rows }, (_, r) => r);
  const across = Array.from({ length: columns }, (_, c) => rows + c);
  for (;;) {
    // Ties go to the lowest number (Bland's rule), so a table full of equal results cannot make it circle.
    let column = -1;
    for (let c = 0; c < columns; c++) {
      if (at(rows, c) < -TINY && (column < 0 || (across[c] as number) < (across[column] as number))) column = c;
    }
    if (column < 0) break;
    let row = -1;
    let tightest = Infinity;
    for (let r = 0; r < rows; r++) {
      if (at(r, column) <= TINY) continue;
      const ratio = at(r, columns) / at(r, column);
      const isTie = ratio <= tightest + TINY && row >= 0 && (down[r] as number) < (down[row] as number);
      if (!(ratio < tightest - TINY || isTie)) continue;
      row = r;
      tightest = ratio;
    }
    pivot(tableau, width, row, column);
    const leaving = down[row] as number;
    down[row] = across[column] as number;
    across[column] = leaving;
  }

  const total = at(rows, columns);
  const shares = new Array<number>(rows + columns).fill(0);
  across.forEach((plan, c) => {
    if (plan < rows && at(rows, c) > TINY) shares[plan] = at(rows, c) / total;
  });
  down.forEach((plan, r) => {
    if (plan >= rows && at(r, columns) > TINY) shares[plan] = at(r, columns) / total;
  });
  return { value: least + (1 / total - 1) * span, mixes: [shares.slice(0, rows), shares.slice(rows)] };
}

/** How often each pair of plans meets. */
export function meetings([first, second]: Solution['mixes']): number[] {
  return first.flatMap((row) => second.map((column) => row * column));
}

export function weighted(values: readonly number[], weights: readonly number[]): number {
  return values.reduce((sum, value, place) => sum + value * (weights[place] as number), 0);
}

/** The cells of one side's plan, against each of the enemy's in turn. */
export function lineOf<T>(table: { columns: number; cells: readonly T[] }, side: 0 | 1, plan: number): T[] {
  const { columns, cells } = table;
  return cells.filter((_, cell) => (side === 0 ? Math.floor(cell / columns) : cell % columns) === plan);
}
