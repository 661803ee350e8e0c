import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { ByteCodec } from '@bls/domain';
import { asBuffer } from '../lists/list-reply.js';

/** The next two save under a tenth of the memory, for twice the CPU. */
const QUALITY = 1;

let last: { bytes?: Uint8Array; view: Buffer } = { view: Buffer.alloc(0) };

/** A block's lines are read one after another, and a new view for each would cost as much as reading it. */
function viewOf(bytes: Uint8Array): Buffer {
  if (last.bytes !== bytes) last = { bytes, view: asBuffer(bytes) };
  return last.view;
}

export const brotliCodec: ByteCodec = {
  compress: (bytes) =>
    brotliCompressSync(bytes, {
      chunkSize: Math.max(bytes.length >>> 2, constants.Z_MIN_CHUNK),
      params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length },
    }),
  // One chunk with room to spare: the result is then not copied.
  decompress: (bytes, size) => brotliDecompressSync(bytes, { chunkSize: size + constants.Z_MIN_CHUNK }),
  utf8: (bytes, start, end) => viewOf(bytes).toString('utf8', start, end),
  indexOf: (bytes, run, from) => viewOf(bytes).indexOf(run, from, 'latin1'),
  latin1: (bytes) => asBuffer(bytes).toString('latin1'),
};
