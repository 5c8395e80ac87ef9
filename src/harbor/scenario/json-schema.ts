import { shapeOf } from '@/kernel/reading/shape';
import { scenarioSchema } from './schema';

/** The published JSON Schema, for editors to complete and check a clean file by. */
export function scenarioJsonSchema(): string {
  return `${JSON.stringify(shapeOf(scenarioSchema), null, 2)}\n`;
}
