import { Buffer } from 'node:buffer';
import { isFields, usesOfKey, valueAt } from '../field-names.js';
import { mapFields, parseJson } from '../formats/json.js';
import type { LineClock } from '../line-clock.js';
import { newLine, type LineMetadata, type ParsedLine } from '../mapped-line.js';
import { addFields } from '../metadata.js';
import { DOCKER_PART_BYTES, withoutLineEnd, type Envelope } from './envelope.js';
import { parseAroundShared, shareObjects } from './shared-objects.js';
import { hasPodMetadata, workloadOf } from './workload.js';

/** The first key of the envelope that we put around an OTLP or Loki entry. Its value names the entry's stream. */
export const SHIPPED_KEY = 'shippedFrom';

/** CRI-O splits a line into parts of at most this size, and containerd into parts of twice this size. */
const CRI_O_PART_BYTES = 8 * 1024;

const PART_MARKS = ['_p', 'logtag', '_partial'];

interface Pod {
  shared: Readonly<LineMetadata>;
  name: string;
}

const pods = new WeakMap<object, Pod>();

/** As `parseFields`. The objects that describe a shipped line's pod are parsed once, frozen, and shared by its lines. */
export function parseShipped(text: string): LineMetadata | null {
  const fields = parseAroundShared(text);
  if (!fields || pods.has((fields.kubernetes ?? fields.resource) as object)) return fields;
  if (fields[SHIPPED_KEY] !== undefined || hasShipperMark(fields)) shareObjects(fields, text);
  return fields;
}

/**
 * Docker, Fluent Bit and Fluentd put the line under `log`; Vector and Filebeat under `message`. Null for any other
 * object. An envelope's `fields` are changed.
 */
export function unwrapJson(fields: LineMetadata, clock: LineClock): Envelope | null {
  const key = keyOfLine(fields);
  if (key === null) return null;
  const text = fields[key] as string;
  const shippedFrom = take(fields, SHIPPED_KEY);
  const resource = shippedFrom === undefined ? undefined : take(fields, 'resource');
  const record = shippedFrom !== undefined && isFields(fields.metadata) ? fields.metadata : fields;
  const partial = isPart(text, record);
  if (record !== fields && (record._p ?? record.logtag) !== undefined)
    for (const mark of PART_MARKS) delete record[mark];
  else if (record === fields) for (const mark of PART_MARKS) take(fields, mark);
  fields[key] = undefined;
  const shipperTime = takeShipperTime(fields);
  const outer = mapFields(fields, '', false, clock);
  inheritTime(outer, shipperTime, clock);

  const { metadata } = outer;
  let source = addPod(outer, resource);
  const origins = [
    shippedFrom,
    metadata.container_id,
    metadata.stream ?? metadata.source,
    metadata.file ?? valueAt(metadata.log, ['file', 'path']),
    valueAt(metadata.host, ['name']) ?? metadata.host,
  ];
  for (const origin of origins) if (typeof origin === 'string') source += ` ${origin}`;
  return { text: withoutLineEnd(text), partial, source, outer };
}

/** A shipper that parsed the line itself left no envelope, only its own fields among the line's. */
export function parseMerged(fields: LineMetadata, text: string, cut: boolean, clock: LineClock): ParsedLine {
  const own = { ...fields, _p: undefined };
  const shipperTime = takeShipperTime(own);
  const line = parseJson(own, text, cut, clock);
  inheritTime(line, shipperTime, clock);
  addPod(line, undefined);
  if (line.shared && !addFields(line, line.shared)) line.shared = undefined;
  return line;
}

function take(fields: LineMetadata, key: string): unknown {
  const value = fields[key];
  if (value !== undefined) fields[key] = undefined;
  return value;
}

/** Fluent Bit adds the time of the record as `date`. */
function takeShipperTime(fields: LineMetadata): unknown {
  const { date } = fields;
  const isTime = typeof date === 'number' ? date >= 1e9 : typeof date === 'string' && /T.*Z$/.test(date);
  return isTime ? take(fields, 'date') : undefined;
}

function inheritTime(line: ParsedLine, time: unknown, clock: LineClock): void {
  if (time === undefined || (line.time !== null && line.vagueTime === undefined)) return;
  const outer = newLine('', false);
  clock.stamp(outer, time);
  clock.inherit(line, outer);
}

/** Sets the line's `shared` fields and its workload. Gives a name for that workload. */
function addPod(line: ParsedLine, resource: unknown): string {
  const { kubernetes } = line.metadata;
  const described = isFields(kubernetes) ? kubernetes : resource;
  if (isFields(resource) && described !== resource) addFields(line, resource);
  const pod = isFields(described) ? podOf(described, described === kubernetes) : undefined;
  line.shared = pod?.shared;
  if (pod && pod.shared.pod !== undefined) return pod.name;
  const workload = workloadOf(line.metadata);
  addFields(line, workload);
  return `${pod?.name ?? ''} ${workload.namespace} ${workload.pod} ${workload.container}`;
}

function podOf(described: LineMetadata, isKubernetes: boolean): Pod {
  let pod = pods.get(described);
  if (!pod) {
    const fields = isKubernetes ? { kubernetes: described } : described;
    const workload = workloadOf(fields);
    const shared = { ...workload, ...fields };
    pod = { shared: Object.freeze(shared), name: Object.values(workload).join(' ') };
    pods.set(described, pod);
  }
  return pod;
}

function keyOfLine(fields: LineMetadata): 'log' | 'message' | null {
  if (typeof fields.log === 'string')
    return fields[SHIPPED_KEY] !== undefined || hasShipperMark(fields) || !namesLevelOrMessage(fields, 'log')
      ? 'log'
      : null;
  if (typeof fields.message !== 'string' || !hasShipperMark(fields)) return null;
  // With a level beside it, the shipper has already parsed the line, and `message` is only its message.
  return fields.message[0] === '{' || !namesLevelOrMessage(fields, 'message') ? 'message' : null;
}

function hasShipperMark(fields: LineMetadata): boolean {
  const { stream, source_type, agent } = fields;
  return (
    stream === 'stdout' ||
    stream === 'stderr' ||
    hasPodMetadata(fields) ||
    typeof source_type === 'string' ||
    (agent !== undefined && valueAt(agent, ['type']) === 'filebeat') ||
    fields['@metadata'] !== undefined
  );
}

function namesLevelOrMessage(fields: LineMetadata, except: string): boolean {
  for (const key in fields) {
    if (key === except || typeof fields[key] === 'object') continue;
    if (
      usesOfKey(key).some(({ role, path }) => path.length === 0 && (role === 'level' || role === 'message'))
    )
      return true;
  }
  return false;
}

/** Whether the runtime split a line, and more of it follows this text. */
function isPart(text: string, record: LineMetadata): boolean {
  const tag = record._p ?? record.logtag;
  if (record._partial === true) return true;
  if (record.partial_message === 'true' && record.partial_last !== 'true') return true;
  if (tag === 'P') {
    // Fluent Bit leaves the first part's tag on a line that it has joined. So only a text of a part's size is a part.
    const bytes = Buffer.byteLength(text);
    const slack = text.includes('\ufffd') || bytes > text.length ? 16 : 0;
    return bytes <= CRI_O_PART_BYTES + slack || Math.abs(bytes - 2 * CRI_O_PART_BYTES) <= slack;
  }
  if (tag === 'F' || text.length < DOCKER_PART_BYTES / 3 || text.endsWith('\n')) return false;
  return record.stream !== undefined && Math.abs(Buffer.byteLength(text) - DOCKER_PART_BYTES) <= 16;
}
