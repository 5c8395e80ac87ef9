// Apart from the reader, so that the first screen can name this file without loading it.

export const SHIPYARD_FORMAT = 'harbor-shipyard';
/** Recognises a shipyard file, even one that cannot be parsed or does not state its format. */
export const LOOKS_LIKE_SHIPYARD =
  /format\W{1,20}harbor[\s_-]?shipyard|^(?![^]*\b(units|sides|table)\W*:)[^]*\b(gunTypes|classes|fleets)\W*:/i;
