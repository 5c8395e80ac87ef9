import { explain } from '@/kernel/reading/explain';
import { FileRefusal, type Fault, type Finding } from '@/kernel/reading/fault';
import { shapeOf } from '@/kernel/reading/shape';
import { TypedFile } from '@/kernel/reading/typed-file';
import { crossChecks, faultsAtOnce } from './checks';
import { LIMITS, scenarioSchema, type Scenario } from './schema';

function located(file: TypedFile, findings: readonly Finding[]): Fault[] {
  const faults = findings.map(({ path, message, line = file.lineOf(path) }) => {
    const [list, index] = path;
    if (list !== 'units' || typeof index !== 'number') return { message, line };
    const [id, name] = ['id', 'name'].map((key) => file.valueAt([list, index, key]));
    const unit = typeof id === 'string' && id.trim() ? id.trim().toUpperCase().slice(0, 20) : `number ${index + 1}`;
    const named = typeof name === 'string' ? ` (${name.trim().slice(0, 60)})` : '';
    return { message: `Unit ${unit}${named}: ${message}`, line, unit };
  });
  return faults.sort((a, b) => a.line - b.line);
}

/** Reads a scenario file, or throws a `FileRefusal` that lists all its faults. */
export function readScenario(source: Uint8Array | string): { scenario: Scenario; warnings: Fault[] } {
  const file = new TypedFile(source, LIMITS.bytes, shapeOf(scenarioSchema));
  const atOnce = faultsAtOnce(file.value);
  if (atOnce.length > 0) throw new FileRefusal(located(file, atOnce));

  const parsed = scenarioSchema.safeParse(file.value);
  const found = crossChecks(file.value, (path) => file.lineOf(path));
  const faults = located(file, [...file.faults, ...explain(file, parsed.error?.issues ?? []), ...found.faults]);
  const warnings = located(file, [...file.warnings, ...found.warnings]);
  if (!parsed.success || faults.length > 0) throw new FileRefusal(faults, warnings);
  return { scenario: parsed.data, warnings };
}
