import type { Objective, Unit } from '@/harbor/model/battle';
import type { EventThat } from '@/harbor/model/events';
import type { Gun } from '@/harbor/model/guns';
import { roughLengthText, type Measure } from '@/harbor/model/measure';
import { className, simonsType } from '@/harbor/model/names';
import { shotsLeft } from '@/harbor/model/sheet';
import { mooringText, traitsOf } from '@/harbor/words/standing';
import { capitalised, counted } from '@/kernel/words';

/** Whether its guns need naming, as those of Simon's ships and forts do not. */
export function hasOwnGuns(unit: Unit): boolean {
  return unit.guns > 0 && (unit.kind === 'fort' ? unit.listsGuns === true : simonsType(unit) === undefined);
}

/** The word "ram" for a ship that has one, unless her class's name says so already. */
export function ramTrait(unit: Unit): string[] {
  return unit.ram && !/\bram\b/i.test(className(unit)) ? ['ram'] : [];
}

/** What keeps her from moving, in full and for a narrow sheet. */
export function mooringOf(unit: Unit): { text: string; brief: string } | undefined {
  if (unit.status === 'waiting') return { text: `arrives in bound ${unit.arrives}`, brief: `bound ${unit.arrives}` };
  const text = unit.status === 'active' ? mooringText(unit) : undefined;
  return text ? { text, brief: unit.weighs ? `until ${unit.weighs}` : text } : undefined;
}

/** Her ram, and what the optional rules give her: "ram · armor 2 · full speed 7 in". */
export function traitsText(unit: Unit, measure: Measure): string {
  const speed =
    unit.fullSpeed === undefined
      ? []
      : [`full speed ${roughLengthText(unit.fullSpeed, measure).replace(' ', '\u00a0')}`];
  return [...ramTrait(unit), ...traitsOf(unit), ...speed].join(' · ');
}

/** A few letters to head a column: the gun's size if its name gives one, as "7″" or "32pr", or else "T2", "Light" or "Mor". */
export function gunHead({ name }: Pick<Gun, 'name'>): string {
  const [, size, unit = ''] = /(\d[\d.,½¼¾]*|\b[XVI]+)[- ]?(inch\b|in\b|″|"|pounder|pdr)/i.exec(name) ?? [];
  const word = name.replace(/^Type-(\d) gun$/, 'T$1').split(' ')[0] ?? '';
  const letters = [...(size ? size + (/^p/i.test(unit) ? 'pr' : '″') : word)];
  return capitalised(letters.slice(0, size || letters.length <= 5 ? 5 : 3).join(''));
}

/** "7-inch rifle, card 2", or "spar torpedo, any card, 1 shot left" */
export function gunText(unit: Unit, index: number): string {
  const { name, card, shots } = unit.armament[index] as Gun;
  const left = shotsLeft(unit, index);
  const rounds = shots === null ? '' : left === 0 ? ', spent' : `, ${counted(left, 'shot')} left`;
  return `${name}, ${card === 'any' ? 'any card' : `card ${card}`}${rounds}`;
}

/** A unit's guns, with neighbours that are alike run together. */
export function gunRuns(unit: Unit): { numbers: string; text: string }[] {
  const runs: { from: number; to: number; text: string }[] = [];
  for (const index of unit.armament.keys()) {
    const [text, last] = [gunText(unit, index), runs.at(-1)];
    if (last?.text === text) last.to++;
    else runs.push({ from: index + 1, to: index + 1, text });
  }
  return runs.map(({ from, to, text }) => ({ numbers: from === to ? `${from}` : `${from}–${to}`, text }));
}

export function isMixed({ guns }: EventThat<'volley'>): boolean {
  return guns.some(({ name, needed }) => name !== guns[0]?.name || needed !== guns[0].needed);
}

/** What a unit must do to score the objective. */
export const OBJECTIVE_TESTS: Record<Objective['when'], string> = {
  lost: 'is sunk, silenced or taken',
  left: 'leaves by an exit',
  survives: 'is not lost by the end',
  holds: 'is inside its outline at the end',
};
