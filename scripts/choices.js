/** The names that were given, or with none, all of them. An unknown one ends the script. */
export function chosenAmong(all, given, noun) {
  const unknown = given.find((name) => !all.includes(name));
  if (unknown === undefined) return given.length > 0 ? given : all;
  console.error(`There is no ${noun} "${unknown}". They are: ${all.join(', ')}.`);
  process.exit(2);
}
