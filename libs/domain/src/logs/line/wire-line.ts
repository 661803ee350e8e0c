import { linePlace, type LogLine } from '@bls/protocol';
import type { PlacedLine } from './mapped-line.js';

export function wireLine(line: PlacedLine): LogLine {
  const { id, time, arrivedAt, level, message, metadata, project, position } = line;
  const timestamp = new Date(time ?? arrivedAt).toISOString();
  const wire: LogLine = {
    id: id ?? linePlace(position),
    timestamp,
    level,
    message,
    metadata,
    project,
    position,
  };
  if (line.cut) wire.cut = true;
  return wire;
}
