import { CHUNK_BYTES } from '@bls/domain';
import blockKeys from './block-keys.lua';

/** `allow-oom` is for the steps that free memory, or lead to it, and so must run when Redis is full. */
export function blockScript(flags: 'no-writes' | 'allow-oom' | '', ...sources: string[]): string {
  return [
    flags ? `#!lua flags=${flags}` : '#!lua',
    `local CHUNK_BYTES = ${CHUNK_BYTES}`,
    blockKeys,
    ...sources,
  ].join('\n');
}
