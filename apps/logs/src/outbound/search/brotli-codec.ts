import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';
import type { ByteCodec } from '@bls/domain';
import { asBuffer } from '../lists/list-reply.js';

/** Higher qualities save a tenth of the memory for several times the CPU. */
const QUALITY = 1;

export const brotliCodec: ByteCodec = {
  compress: (bytes) =>
    brotliCompressSync(bytes, {
      chunkSize: Math.max(bytes.length >>> 2, constants.Z_MIN_CHUNK),
      params: { [constants.BROTLI_PARAM_QUALITY]: QUALITY, [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length },
    }),
  // One chunk with room to spare: the result is then not copied.
  decompress: (bytes, size) => brotliDecompressSync(bytes, { chunkSize: size + constants.Z_MIN_CHUNK }),
  utf8: (bytes, start, end) => Buffer.prototype.toString.call(bytes, 'utf8', start, end) as string,
  latin1: (bytes) => asBuffer(bytes).toString('latin1'),
};
