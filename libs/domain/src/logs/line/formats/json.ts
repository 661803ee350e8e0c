import { isFields, LAST_RANK_OF_OBJECT_MESSAGE, usesOfKey, valueAt } from '../field-names.js';
import { levelNamed, levelNumbered, levelOfSeverityNumber } from '../levels.js';
import type { LineClock } from '../line-clock.js';
import { newLine, type LineMetadata, type ParsedLine } from '../mapped-line.js';
import { addField, addUnshown, setField } from '../metadata.js';
import { numbersAsWritten } from './lenient-json.js';
import { renderTemplate } from './message-template.js';

/** Scales differ between loggers and names do not, so any name beats any number. */
const NUMBER_PENALTY = 100;

const STATUS_LEVEL = /^(?:debug|warn|warning|error|critical|fatal|emergency)$/i;
const isLevelWord = (value: unknown) => typeof value === 'string' && STATUS_LEVEL.test(value);
const TEMPLATE_KEY = /^(?:@mt|messageTemplate)$/i;

/** Reads a JSON object: `fields` is `text`, parsed. */
export function parseJson(fields: LineMetadata, text: string, cut: boolean, clock: LineClock): ParsedLine {
  const line = mapFields(fields, text, cut, clock);
  const spellings = numbersAsWritten(text);
  if (spellings) addUnshown(line, spellings);
  return line;
}

/** Finds the parts of a line among its fields. The other fields become its metadata, unless they are undefined. */
export function mapFields(fields: LineMetadata, text: string, cut: boolean, clock: LineClock): ParsedLine {
  const line = newLine(text, cut);
  // Plain variables, because this runs for every line that intake and search read.
  let timeRank = Infinity;
  let levelRank = Infinity;
  let messageRank = Infinity;
  let metadataRank = Infinity;
  let idKey, timeKey, levelKey, messageKey, metadataKey: string | undefined;

  for (const key in fields) {
    for (const { role, rank, path } of usesOfKey(key)) {
      const taken = path.length === 0 ? key : undefined;
      const value = taken === undefined ? valueAt(fields[key], path) : fields[key];
      if (value === undefined || value === null) continue;

      if (role === 'time' && rank < timeRank) {
        if (!isTime(value) || !clock.stamp(line, value)) continue;
        if (line.time !== null && path.length > 0) line.time += millisOfSecond(fields[key]);
        timeRank = rank;
        timeKey = taken;
      } else if (role === 'level' && rank < levelRank) {
        const named = levelNamed(value);
        const level = named ?? (rank + NUMBER_PENALTY < levelRank ? levelNumbered(value, key, fields) : null);
        if (level === null) continue;
        line.level = level;
        levelRank = named ? rank : rank + NUMBER_PENALTY;
        levelKey = taken;
      } else if (role === 'severityNumber') {
        line.level ??= levelOfSeverityNumber(value);
      } else if (role === 'message' && rank < messageRank) {
        if (typeof value !== 'string' && rank > LAST_RANK_OF_OBJECT_MESSAGE) continue;
        line.message = typeof value === 'string' ? value : JSON.stringify(value);
        messageRank = rank;
        messageKey = taken;
      } else if (role === 'metadata' && rank < metadataRank && isFields(value)) {
        line.metadata = value;
        metadataRank = rank;
        metadataKey = key;
      } else if (role === 'id' && (typeof value === 'string' || typeof value === 'number')) {
        line.id = String(value);
        idKey = key;
      }
    }
  }

  // consola names the level in `type`, beside a small number.
  if (typeof fields.level === 'number' && fields.level < 10)
    line.level = levelNamed(fields.type) ?? line.level;
  // MongoDB, and zap's development settings. Alone, a key of one letter can mean anything.
  line.level ??= levelNamed(isFields(fields.t) ? fields.s : fields.M && fields.L);
  // Datadog names the level in `status`, and Kibana in `tags`. Others put any word there, so an envelope's level wins.
  if (line.level === null) {
    const tags: unknown[] = fields.pid && Array.isArray(fields.tags) ? fields.tags : [];
    line.level = levelNamed(isLevelWord(fields.status) ? fields.status : tags.find(isLevelWord));
    if (line.level !== null) line.isLevelWeak = true;
  }
  for (const key in fields) {
    if (key === idKey || key === timeKey || key === levelKey || key === messageKey || key === metadataKey)
      continue;
    const value = fields[key];
    if (value === undefined) continue;
    if (metadataKey === undefined) setField(line.metadata, key, value);
    else addField(line, key, value);
  }
  if (
    messageKey !== undefined &&
    messageRank > LAST_RANK_OF_OBJECT_MESSAGE &&
    TEMPLATE_KEY.test(messageKey)
  ) {
    addUnshown(line, { [messageKey]: line.message });
    line.message = renderTemplate(line.message, fields);
  }
  return line;
}

/** A small number under `time` is how long something took. */
function isTime(value: unknown): boolean {
  return typeof value !== 'number' || value >= 1e8;
}

/** Log4j 2 and Google's libraries write an instant as seconds and nanoseconds. */
function millisOfSecond(instant: unknown): number {
  const nanos = valueAt(instant, ['nanoOfSecond']) ?? valueAt(instant, ['nanos']);
  return typeof nanos === 'number' && nanos >= 0 && nanos < 1e9 ? Math.floor(nanos / 1e6) : 0;
}
