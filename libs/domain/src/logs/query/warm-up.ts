import { phraseTerm, type LogLine } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import type { Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { HOUR, MINUTE, SECOND, type Millis } from '../../time/index.js';
import { linesIn } from '../storage/blocks/block-reader.js';
import { LogAggregator } from './aggregate/log-aggregator.js';
import { LogCounter } from './aggregate/log-counts.js';
import type { QueryParts } from './parts.js';
import { LogQueries } from './search/log-queries.js';

/** With fewer lines in Redis, even the first search is quick. */
const WORTH_WARMING_LINES = 250_000;
const TIME_LIMIT: Millis = 2 * SECOND;
const QUESTION_TIME: Millis = 50;
const PROJECTS = { counted: 100, asked: 8 };
const READER: Caller = { name: 'warm-up', via: 'token', grants: [{ role: 'viewer', projects: ['*'] }] };

/**
 * A new replica's first searches are several times as slow as later ones: V8 has compiled nothing, and no column is
 * cached. So it asks itself ordinary questions about its largest projects, and drops the answers.
 */
export class WarmUp {
  private isDone = false;

  constructor(
    /** Its `projectLogs` are without history, which must not hold up a start. */
    private readonly parts: QueryParts,
    private readonly leastLines = WORTH_WARMING_LINES,
  ) {}

  /** Does its work once, when there are enough lines. */
  async run(): Promise<void> {
    if (this.isDone) return;
    const { catalog, reader, clock } = this.parts;
    const names = (await catalog.names()).slice(0, PROJECTS.counted);
    const directories = await inParallel(names, (name) => reader.directory(name));
    const stored = directories.filter((each) => linesIn(each) > 0);
    if (sumBy(stored, linesIn) < this.leastLines) return;
    this.isDone = true;
    stored.sort((a, b) => linesIn(b) - linesIn(a));
    const largest = stored.slice(0, PROJECTS.asked).map(({ project }) => project);
    const deadline = clock.elapsed() + TIME_LIMIT;
    for (let round = 0; clock.elapsed() < deadline; round++) await this.ask(largest, round);
  }

  private async ask(all: string[], round: number): Promise<void> {
    const parts = { ...this.parts, timeLimit: QUESTION_TIME };
    const project = [all[round % all.length] as string];
    const page = (request: object) => new LogQueries(parts).page(READER, { project, limit: 100, ...request });
    const group = (request: object) =>
      new LogAggregator(parts).aggregate(READER, { project, limit: 100, ...request });

    const line = (await page({})).logs.at(-1);
    if (!line) return;
    const { number, name, word } = termsOf(line, Math.floor(round / all.length));
    const to = Date.parse(line.timestamp);
    const range = { project: all, from: to - HOUR, to };
    await group({ query: `${number}:>${round}`, by: [name], stat: [`p95(${number})`] });
    await group({ query: `${number}:* -${name}:none`, by: ['level'], step: MINUTE, ...range, project });
    await group({ query: `/${word}.+/` });
    await group({ query: 'level:error', by: ['pod'], ...range });
    await group({ q: round % 2 ? word : phraseTerm(word), ...range });
    await page({ q: String(to + round), ...range });
    await new LogCounter(parts).histogram(READER, { buckets: 60, ...range });
  }
}

/** A field with a number, a field with a short name in it, and some of the message. Each turn gives others. */
function termsOf({ metadata, message }: LogLine, turn: number) {
  const pick = (texts: string[]) => texts[turn % texts.length] ?? 'status';
  const fieldWith = (value: RegExp) =>
    'metadata.' +
    pick(
      Object.keys(metadata).filter(
        (key) => /^[a-z]\w{0,50}$/i.test(key) && value.test(String(metadata[key])),
      ),
    );
  return {
    number: fieldWith(/^\d{1,9}$/),
    name: fieldWith(/^[a-z/][\w/-]{0,14}$/i),
    word: pick(message.match(/\p{L}{4,20}/gu) ?? []),
  };
}
