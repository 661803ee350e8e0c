import { logListKey } from '@bls/protocol';
import { slotTag } from '@bls/service-kit';

export const CATALOG_KEY = 'bls:logs:projects';
export const FOLLOW_REPORT_KEY = 'bls:logs:followed';
export const INGEST_REPLICAS_KEY = 'bls:logs:intakes';

export const STATE_KEY_PATTERN = 'bls:logs:{*}:*:state';

/** A project's keys share the cluster slot of its list. The kind comes last, so none can be a producer's key. */
export function logKeys(project: string) {
  const list = logListKey(project);
  const prefix = `bls:logs:${slotTag(list)}:${project}:`;
  return {
    list,
    state: `${prefix}state`,
    staging: `${prefix}staging`,
    open: `${prefix}open`,
    index: `${prefix}index`,
    data: `${prefix}data`,
    summaries: `${prefix}summaries`,
    errors: `${prefix}errors`,
    errorsByFirst: `${prefix}errors-by-first`,
    errorsByLast: `${prefix}errors-by-last`,
    errorsEarlier: `${prefix}errors-earlier`,
    batches: `${prefix}batches`,
  };
}

/** Every script on blocks takes these keys in this order, which `block-keys.lua` names. */
export function blockKeys(project: string): string[] {
  const { list, state, staging, index, data, summaries, open } = logKeys(project);
  return [list, state, staging, index, data, summaries, open];
}

export function projectOfStateKey(key: string): string {
  return key.slice(key.indexOf('}:') + '}:'.length, -':state'.length);
}

export function containerCursorKey(project: string, container: string): string {
  return `bls:logs:${slotTag(logListKey(project))}:${project}:${container}:cursor`;
}
