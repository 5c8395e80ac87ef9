export const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)$/;

/** A number as a person types it in a field: with a decimal point or comma, and with either minus sign. */
export function typedNumber(text: string): number | undefined {
  const plain = text.normalize('NFKC').trim().replace('−', '-').replace(',', '.');
  return DECIMAL.test(plain) ? Number(plain) : undefined;
}
