import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { mappingOf } from '../../storage/blocks/block.js';
import type { CopiedLine, HistoryLine } from '../ports.js';

/** Few lines are held at a time, which spares the garbage collector. */
const RUN_LINES = 250;

/** Masks and reads lines under today's settings. `isMasked` says that their bytes have today's masks already. */
export function* copiedLines(
  project: string,
  lines: Iterable<Omit<HistoryLine, 'generation'>>,
  settings: LineSettings,
  isMasked = false,
): Generator<CopiedLine[]> {
  const [mapper, reading] = [new LineMapper(settings), mappingOf(settings)];
  const run: CopiedLine[] = [];
  for (const { number, arrivedAt, bytes: stored } of lines) {
    const bytes = isMasked ? stored : mapper.masked(stored);
    const mapped = mapper.mapPlain(bytes, arrivedAt);
    if (run.push({ project, number, arrivedAt, bytes, reading, mapped }) === RUN_LINES) yield run.splice(0);
  }
  yield run;
}
