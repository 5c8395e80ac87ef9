export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function listed(items: readonly (string | number)[], conjunction = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** A term of a sum: " + 2", " − 3", or nothing for none. */
export function term(value = 0): string {
  return value === 0 ? '' : ` ${signed(value).replace(/\d/, ' $&')}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A chance short of certainty never reads as 0% or 100%. */
export function percent(chance: number, digits = 0): string {
  const least = 10 ** -digits;
  const value = chance * 100;
  if (value > 1e-12 && value < least / 2) return `<${least}%`;
  if (value < 100 - 1e-12 && value >= 100 - least / 2) return `>${100 - least}%`;
  return `${value.toFixed(digits)}%`;
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** A name such as "The Narrows", for the middle of a sentence. */
export function inSentence(name: string): string {
  return name.replace(/^The (?=\S)/, 'the ');
}
