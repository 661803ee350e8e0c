import { brotliCompressSync, brotliDecompressSync, constants } from 'node:zlib';

export function compress(bytes: Uint8Array, quality: number): Uint8Array {
  return brotliCompressSync(bytes, {
    chunkSize: Math.max(bytes.length >>> 2, constants.Z_MIN_CHUNK),
    params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_SIZE_HINT]: bytes.length },
  });
}

/** The result fits in one chunk, so zlib does not copy it. */
export function decompress(bytes: Uint8Array, size: number): Uint8Array {
  return brotliDecompressSync(bytes, { chunkSize: size + constants.Z_MIN_CHUNK });
}
