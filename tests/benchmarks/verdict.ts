import { chosenAmong } from '../../scripts/choices.js';

/** Prints a finding against its goal, and fails the run if it is missed. */
export function judge(finding, met, goal) {
  console.log(`  ${finding}; ${met ? 'meets' : 'MISSES'} ${goal}`);
  if (!met) process.exitCode = 1;
}

const [named, offered] = [process.env.PARTS?.split(',').filter(Boolean) ?? [], new Set()];

/** Whether to run a part: all are, unless the variable PARTS names some. */
export function wanted(part) {
  offered.add(part);
  return named.length === 0 || named.includes(part);
}

// A mistyped part would otherwise measure nothing, and pass.
process.on('beforeExit', () => offered.size > 0 && chosenAmong([...offered], named, 'part'));

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
