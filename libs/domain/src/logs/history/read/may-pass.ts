import { takeWhile } from 'es-toolkit';
import { asBuffer } from '../../line/bytes.js';
import { LineMapper } from '../../line/line-mapper.js';
import type { LineSettings } from '../../line/line-settings.js';
import type { Pipeline } from '../../query/pipeline/pipeline.js';
import { printedLine } from '../../query/pipeline/printed-line.js';
import { Syntax } from '../../query/pipeline/syntax.js';
import type { HistoryLine } from '../ports.js';

/** Rules out the lines that lack the text of a leading `|=`, which costs far less than to parse them. They must have today's masks. */
export function mayPass({ stages }: Pipeline, settings: LineSettings): (line: HistoryLine) => boolean {
  const parts = takeWhile(stages, ({ name }) => name === 'LineFilters').flatMap((stage) =>
    Syntax.from(stage).all('Filter', 'String'),
  );
  // A second string after one filter is an alternative.
  const needed = parts.flatMap(({ text }, at) =>
    text === '|=' && parts[at + 2]?.name !== 'String' ? (parts[at + 1]?.string ?? []) : [],
  );
  const mapper = new LineMapper(settings);
  return ({ bytes }) =>
    needed.every((text) => asBuffer(bytes).includes(text) || printedLine(bytes, mapper).text.includes(text));
}
