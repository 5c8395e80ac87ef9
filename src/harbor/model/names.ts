import { signed } from '@/kernel/words';
import type { Tag, Unit } from './battle';
import type { Card } from './cards';
import type { Column, Critical } from './columns';
import { TYPES, type Gun, type Type } from './guns';
import type { Model } from './values';

export const COLUMN_NAMES: Record<Column, string> = {
  gun1: 'gun 1',
  gun2: 'gun 2',
  gun3: 'gun 3',
  gun4: 'gun 4',
  gun5: 'gun 5',
  gun6: 'gun 6',
  gun7: 'gun 7',
  gun8: 'gun 8',
  gun9: 'gun 9',
  port: 'port engine',
  starboard: 'starboard engine',
  engines: 'engines',
  wheelhouse: 'wheelhouse',
  hull: 'hull',
  magazine: 'magazine',
};

export function criticalName(result: Critical): string {
  switch (result) {
    case 'fire':
      return 'on fire';
    case 'one-gun':
      return 'one gun wrecked';
    case 'two-guns':
      return 'two guns wrecked';
    case 'riddled':
      return 'riddled';
    default:
      return `${COLUMN_NAMES[result]} wrecked`;
  }
}

export function className(unit: Unit): string {
  if (unit.className !== undefined) return unit.className;
  if (unit.kind !== 'warship') return unit.kind;
  const type = simonsType(unit);
  return `${type ? `Type-${type} ` : ''}${unit.ram ? 'ram' : 'warship'}`;
}

/** What a ship looks like, on the chart and on the table. */
export function modelOf(ship: Unit): Model | 'merchantman' {
  if (ship.model) return ship.model;
  if (ship.kind === 'merchantman') return 'merchantman';
  return ship.type === 1 ? 'paddle' : ship.side === 1 ? 'casemate' : ship.type === 2 ? 'monitor' : 'screw';
}

/** A warship's Type, if she is armed as Simon's ships are: with N guns of Type N. */
export function simonsType({ kind, armament }: Unit): Type | undefined {
  const type = TYPES.find((one) => one === armament.length);
  return kind === 'warship' && armament.every(({ id }) => id === String(type)) ? type : undefined;
}

/** "2 × 7-inch rifle, 1 × Type-2 gun" */
export function armamentText(guns: readonly Gun[]): string {
  const names = guns.map(({ name }) => name);
  return [...new Set(names)].map((name) => `${names.filter((one) => one === name).length} × ${name}`).join(', ');
}

/** A name without the "USS" that its neighbours share. A fort keeps her "Fort", since a ship may be her namesake. */
export function shortName(unit: Pick<Unit, 'name'>): string {
  return unit.name.replace(/^(USS|CSS) (?=\S)/, '');
}

/** "smoke (−1 firing, −1 when fired at)" */
export function tagText({ name, firing, firedAt }: Tag): string {
  const effects = [firing && `${signed(firing)} firing`, firedAt && `${signed(firedAt)} when fired at`].filter(Boolean);
  return effects.length > 0 ? `${name} (${effects.join(', ')})` : name;
}

export function cardName(card: Card): string {
  return typeof card === 'number' ? `Type ${card}` : card === 'all' ? 'all guns' : card;
}

/** A ship that has been captured back is no prize. */
export function captureText({ side, capturedFrom }: Unit): string | undefined {
  return capturedFrom === undefined ? undefined : capturedFrom === side ? 'retaken' : 'a prize';
}
