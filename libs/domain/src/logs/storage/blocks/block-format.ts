import { Refusal } from '../../../refusal/index.js';
import type { VarintReader } from './varint.js';

/** The first byte of a block's stored data. */
export const BY_ROW = 1;
export const BY_FIELD = 2;
export type BlockFormat = typeof BY_ROW | typeof BY_FIELD;

/** The first byte of a stored summary. */
export const SUMMARY_FORMAT = 1;

export function readFormat(reader: VarintReader, newest: number): number {
  const format = reader.read();
  if (format >= 1 && format <= newest) return format;
  const message = `Redis holds log blocks in format ${format}, and this release reads up to ${BY_FIELD}. Run a newer release.`;
  throw new Refusal('unavailable', 'newer-format', message);
}
