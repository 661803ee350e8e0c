import { decodeBlockData, selectLines, type LineSelection, type SelectedLines } from '@bls/domain';
import { brotliCodec } from './brotli-codec.js';

export interface ScanTask {
  data: Uint8Array;
  selection: LineSelection;
}

export default function scan({ data, selection }: ScanTask): SelectedLines {
  return selectLines(decodeBlockData(data, brotliCodec), selection, brotliCodec);
}
