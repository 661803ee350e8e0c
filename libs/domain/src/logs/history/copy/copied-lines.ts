import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import { mappingOf } from '../../storage/blocks/block.js';
import type { CopiedLine, HistoryLine } from '../ports.js';

/** The store lets other work run between two runs. */
const RUN_LINES = 500;

/** Masks and reads lines under today's settings. `isMasked` says that their bytes have today's masks already. */
export function* copiedLines(
  project: string,
  lines: readonly Omit<HistoryLine, 'generation'>[],
  settings: LineSettings,
  isMasked = false,
): Generator<CopiedLine[]> {
  const [mapper, reading] = [new LineMapper(settings), mappingOf(settings)];
  for (let first = 0; first < lines.length; first += RUN_LINES)
    yield lines.slice(first, first + RUN_LINES).map(({ number, arrivedAt, bytes: stored }) => {
      const bytes = isMasked ? stored : mapper.masked(stored);
      return {
        project,
        number,
        arrivedAt,
        bytes,
        reading,
        mapped: mapper.mapPlain(bytes, 0, bytes.length, arrivedAt),
      };
    });
}
