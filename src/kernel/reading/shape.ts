import { z } from 'zod';

/** The part of JSON Schema that tells a reader what a place in a file should hold. */
export interface Shape {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  properties?: Record<string, Shape>;
  additionalProperties?: Shape | boolean;
  propertyNames?: Shape;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  items?: Shape | boolean;
  prefixItems?: Shape[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  examples?: unknown[];
}

export function shapeOf(schema: z.ZodType): Shape {
  return z.toJSONSchema(schema, { io: 'input' }) as Shape;
}

export function alternativesOf(shape: Shape | undefined): Shape[] {
  return shape ? ((shape.anyOf ?? shape.oneOf)?.flatMap(alternativesOf) ?? [shape]) : [];
}

export function keywordsOf(shape: Shape | undefined): unknown[] {
  return alternativesOf(shape).flatMap((one) => one.enum ?? ('const' in one ? [one.const] : []));
}

export function allows(shape: Shape | undefined, ...types: string[]): boolean {
  const allowed = [
    ...alternativesOf(shape).flatMap((one) => one.type),
    ...keywordsOf(shape).map((word) => typeof word),
  ];
  return types.some((type) => allowed.includes(type));
}

export function itemShape(shape: Shape | undefined, index: number): Shape | undefined {
  const list = shape?.type === 'array' ? shape : alternativesOf(shape).find((one) => one.type === 'array');
  return list?.prefixItems?.[index] ?? (typeof list?.items === 'object' ? list.items : undefined);
}

/**
 * What is left of a key, keyword or name when letter case, spaces, hyphens and underscores are set aside. So are the
 * differences between keyboards and word processors: in accents, full-width letters, apostrophes and dashes.
 */
export function gist(word: string): string {
  return word
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\u200b\u2010-\u2014_-]/g, '')
    .replace(/[‘’]/g, "'");
}

/** What each value of a map should hold, such as a class under a name of the user's own. */
export function entryShape(shape: Shape | undefined): Shape | undefined {
  const inner = alternativesOf(shape).find((one) => one.type === 'object' && !one.properties)?.additionalProperties;
  return typeof inner === 'object' ? inner : undefined;
}

/** A map whose keys are from a fixed list is read as an object with those keys. */
function namedIn(shape: Shape): [string, Shape][] {
  if (shape.properties) return Object.entries(shape.properties);
  return (shape.propertyNames?.enum ?? []).map((key) => [String(key), entryShape(shape) ?? {}]);
}

/** The keys that an object may have. Where it may be of several kinds, its own keyword picks one. */
export function propertiesOf(shape: Shape | undefined, words: ReadonlyMap<string, string>): Map<string, Shape> {
  const kinds = alternativesOf(shape).map(namedIn);
  const named = kinds.find((properties) =>
    properties.some(([key, value]) => typeof value.const === 'string' && words.get(gist(key)) === gist(value.const)),
  );
  return new Map(named ?? kinds.flat());
}
