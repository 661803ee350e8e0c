import type { ProjectNewErrors } from '@bls/protocol';
import { silenceOf } from '../../registry/index.js';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import { incidentsOf, type AlertItem, type NewErrorWatch } from '../incident-state.js';
import type { LogAlertSources } from '../ports.js';
import type { TimelineReader } from '../timeline/timeline-reader.js';
import {
  excerpt,
  INTAKE_BEHIND,
  isObstacle,
  judged,
  notJudged,
  orObstacle,
  type Obstacle,
  type Round,
} from './judgement.js';

const GROUPS_A_MESSAGE = 5;
/** Groups that come within this time of each other go into one message. */
const QUIET = 3 * SECOND;
/** Groups that keep coming hold back the first message for this long, and each later one for longer. */
const LONGEST_WAIT = { first: MINUTE, later: 30 * MINUTE };

type NewErrorItem = Extract<AlertItem, { kind: 'new-error' }>;

export interface NewErrorReading {
  /** What the answer builds on. */
  watch: NewErrorWatch;
  answer: ProjectNewErrors | Obstacle;
  /** The answer has every group that was stored by this time. */
  startedAt?: Millis;
  after?: NewErrorItem['after'];
}

export async function readNewErrors(
  { sources, timeline }: { sources: LogAlertSources; timeline: Pick<TimelineReader, 'changeBefore'> },
  project: string,
  watch: NewErrorWatch,
  startedAt: Millis,
): Promise<NewErrorReading> {
  const ask = async (after?: string) => {
    const found = await orObstacle(
      sources.newErrors(project, { from: watch.since, after }, GROUPS_A_MESSAGE),
    );
    return isObstacle(found) ? found : (found[0] as ProjectNewErrors);
  };
  let answer = await ask(watch.position);
  if (!isObstacle(answer) && answer.unknown !== undefined && answer.position !== undefined) {
    // The position is lost, so the lines that are left are asked for by time.
    const reason = answer.unknown;
    answer = await ask();
    // Finding nothing is no all-clear, because some lines could not be read.
    if (!isObstacle(answer) && answer.unknown === undefined && answer.total === 0)
      return { watch: { ...watch, position: answer.position }, answer: { reason } };
  }
  if (isObstacle(answer)) return { watch, answer };
  if (answer.unknown !== undefined) return { watch, answer: { reason: answer.unknown } };
  const [first] = answer.groups;
  const change = first && (await timeline.changeBefore(project, Date.parse(first.firstSeen)));
  if (!change) return { watch, answer, startedAt };
  const name =
    change.kind === 'deploy'
      ? { version: change.version }
      : { command: excerpt(`${change.apiName} ${change.argsText}`) };
  return { watch, answer, startedAt, after: { at: change.at, ...name } };
}

/** Stores what a reading says, and gives what people are to be told of it. */
export function judgeNewErrors(round: Round, project: string, reading: NewErrorReading): AlertItem[] {
  const { state, now } = round;
  const { watch, answer, startedAt, after } = reading;
  const store = (next: NewErrorWatch) => incidentsOf(state).newErrorWatches.set(project, next);
  if (isObstacle(answer)) {
    store(notJudged(watch, answer, round));
    return [];
  }

  const { groups, total, position, behind } = answer;
  const checked = behind ? notJudged(watch, INTAKE_BEHIND, round) : judged(watch, total, now);
  const passedAt = behind ? watch.since : (startedAt ?? watch.since);
  const passed = { ...checked, since: passedAt, position, waiting: undefined, storm: undefined };
  const [first, last] = [groups[0], groups.at(-1)];
  if (!first || !last || silenceOf(state, project, now)) {
    store(passed);
    return [];
  }

  const { waiting } = watch;
  const grewAt =
    waiting?.total === total ? waiting.grewAt : total === groups.length ? Date.parse(last.firstSeen) : now;
  const since = waiting?.since ?? now;
  const isQuiet = now - grewAt >= QUIET;
  if (!isQuiet && now - since < LONGEST_WAIT[watch.storm ? 'later' : 'first']) {
    store({ ...checked, waiting: { total, since, grewAt } });
    return [];
  }
  store({ ...passed, storm: isQuiet ? undefined : true });
  const named = groups.map(({ id, template, instance, sample }) => ({
    groupId: id,
    template: excerpt(template),
    instance: instance === null ? undefined : excerpt(instance),
    sample: sample ? excerpt(sample.message) : undefined,
  }));
  const firstSeen = Date.parse(first.firstSeen);
  return [{ kind: 'new-error', project, total, firstSeen, groups: named, after }];
}
