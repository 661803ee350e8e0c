import { sortBy } from 'es-toolkit';
import { Refusal } from '../../refusal/index.js';
import type { RegistryState, Services, StateRepository } from '../../registry/index.js';
import { groupedBy } from '../../text/index.js';
import { DAY, SECOND, type Millis } from '../../time/index.js';
import { raiseItems } from '../alerts/outbox.js';
import type { AlertChannel } from '../alerts/ports.js';
import { incidentsOf, type AlertItem } from '../incident-state.js';
import type { TimelineReader } from '../timeline/timeline-reader.js';
import { isObstacle, keyOfRule, NO_TURN, orObstacle, tellIfUnknown } from './judgement.js';
import { recordOf, wantedAlerts, type WantedAlert } from './log-rules.js';
import { judgeNewErrors, readNewErrors, type NewErrorReading } from './new-error-watch.js';
import type { LogAlertPolicy, LogAlertSources } from './ports.js';
import { judgeRule, readRule, type RuleReading } from './threshold-rules.js';
import { COMMAND_ALERTS, judgeWaitingCommands, type CommandAlertKind } from './waiting-commands.js';

const READS_AT_ONCE = 4;
/** What a round has found is sent when it ends, so slow rules must not make it long. */
const LONGEST_ROUND = 10 * SECOND;
const KEPT_FOR = 30 * DAY;

/** One rule's part in a round. If it gets no turn to `read`, it is judged as having had none. */
interface Turn {
  read(): Promise<unknown>;
  judge(state: RegistryState, now: Millis): AlertItem[];
}

export interface LogAlertParts {
  repository: StateRepository;
  sources: LogAlertSources;
  services: Pick<Services, 'projectsWithLogs'>;
  timeline: Pick<TimelineReader, 'changeBefore'>;
  alerts: LogAlertPolicy;
  channels: () => readonly AlertChannel[];
}

/** Asks the other services, and raises the alerts about logs and commands. */
export class LogAlertEvaluator {
  constructor(private readonly parts: LogAlertParts) {}

  /** Judgements and their messages are one commit, so each change is announced once. */
  async runRound(signal = { aborted: false }): Promise<void> {
    const { repository, sources, services, alerts, channels } = this.parts;
    await repository.sync();
    const startedAt = repository.now();
    const roundIn = (state: RegistryState) => incidentsOf(state).rounds.get('log-alerts') ?? 0;
    const lastRound = roundIn(repository.state);

    const withLogs = alerts.configured().byPattern ? await orObstacle(services.projectsWithLogs()) : [];
    const wanted = wantedAlerts(repository.state, alerts, isObstacle(withLogs) ? null : withLogs).filter(
      ({ isJudged }) => isJudged,
    );
    const turns = new Map(wanted.map((each) => [each, this.turnOf(each, startedAt)]));
    const kinds = (Object.keys(COMMAND_ALERTS) as CommandAlertKind[]).filter((kind) =>
      channels().some((channel) => channel.kinds.includes(kind)),
    );
    const readCommands = async (kind: CommandAlertKind) =>
      [kind, await orObstacle(sources.waitingCommands(COMMAND_ALERTS[kind]))] as const;
    const readFrom = repository.now();
    const [commands] = await Promise.all([
      Promise.all(kinds.map(readCommands)),
      takeTurns(queuesOf(repository.state, turns), (turn) => turn.read(), {
        atOnce: READS_AT_ONCE,
        now: () => repository.now(),
        mustStop: () => signal.aborted || repository.now() - readFrom > LONGEST_ROUND,
      }),
    ]);
    if (signal.aborted) return;

    await repository.update((state, now) => {
      // Another replica has committed a round meanwhile, and these readings may be older than its own.
      if (roundIn(state) !== lastRound) return;
      const items = [
        ...[...turns].flatMap(([{ project, rule }, turn]) => [
          ...turn.judge(state, now),
          ...tellIfUnknown(state, project, rule, now),
        ]),
        ...commands.flatMap(([kind, found]) =>
          isObstacle(found) ? [] : judgeWaitingCommands(state, kind, found, now),
        ),
      ];
      raiseItems(state, items, { now, round: lastRound + 1 }, channels());
      dropUnused(state, wanted, now);
      if (state.uncommittedCount > 0) incidentsOf(state).rounds.set('log-alerts', lastRound + 1);
    });

    // A rule shows its own obstacle. These have no rule, so they fail the job, which is logged and counted.
    const unread = [withLogs, ...commands.map(([, found]) => found)].find(isObstacle);
    if (unread) throw new Refusal('unavailable', 'alerts-not-judged', unread.reason);
  }

  private turnOf({ project, rule }: WantedAlert, startedAt: Millis): Turn {
    const { repository, sources, alerts } = this.parts;
    if (rule) {
      let reading: RuleReading = NO_TURN;
      return {
        read: async () => (reading = await readRule(sources, repository.state, { project, rule })),
        judge: (state, now) => judgeRule(state, { project, rule }, reading, { now, every: alerts.every }),
      };
    }
    // A new watch starts now, so that the project's old errors are not announced.
    const watch = incidentsOf(repository.state).newErrorWatches.get(project) ?? {
      since: startedAt,
      checkedAt: startedAt,
    };
    let reading: NewErrorReading = { watch, answer: NO_TURN };
    return {
      read: async () => (reading = await readNewErrors(this.parts, project, watch, startedAt)),
      judge: (state, now) => judgeNewErrors(state, project, reading, { now, every: alerts.every }),
    };
  }
}

/** One queue for each project. Whatever has waited longest for a turn comes first, so every rule gets one in the end. */
function queuesOf(state: RegistryState, turns: Map<WantedAlert, Turn>): Turn[][] {
  const triedAt = (wanted: WantedAlert) => recordOf(state, wanted)?.triedAt ?? 0;
  const waiting = [...turns].map(([wanted, turn]) => ({
    project: wanted.project,
    turn,
    at: triedAt(wanted),
  }));
  const queues = groupedBy(sortBy(waiting, ['at']), ({ project }) => project);
  return [...queues.values()].map((queue) => queue.map(({ turn }) => turn));
}

function dropUnused(state: RegistryState, wanted: WantedAlert[], now: Millis): void {
  const { logRules, newErrorWatches, ruleChanges } = incidentsOf(state);
  const ruleKeys = new Set(wanted.flatMap(({ project, rule }) => (rule ? keyOfRule({ project, rule }) : [])));
  const watched = new Set(wanted.flatMap(({ project, rule }) => (rule ? [] : project)));
  for (const key of logRules.rows.keys()) if (!ruleKeys.has(key)) logRules.delete(key);
  for (const project of newErrorWatches.rows.keys())
    if (!watched.has(project)) newErrorWatches.delete(project);
  const firing = new Set([...logRules.values()].flatMap((record) => (record.firing ? record.project : [])));
  for (const [project, changes] of ruleChanges.rows)
    if (!firing.has(project) && now - (changes.at(-1)?.to ?? 0) > KEPT_FOR) ruleChanges.delete(project);
}

/**
 * Works through several queues, one item of a queue at a time. The queue that has taken the least time goes
 * next, so a slow one cannot crowd out the others. No item starts once `mustStop` says so.
 */
async function takeTurns<T>(
  queues: readonly (readonly T[])[],
  work: (item: T) => Promise<unknown>,
  { atOnce, now, mustStop }: { atOnce: number; now: () => Millis; mustStop: () => boolean },
): Promise<void> {
  const waiting = queues.map((items) => ({ items: [...items], spent: 0 }));
  const worker = async () => {
    for (let queue; !mustStop() && (queue = waiting.shift());) {
      const [item, startedAt] = [queue.items.shift(), now()];
      if (item === undefined) continue;
      await work(item);
      const spent = (queue.spent += now() - startedAt);
      waiting.splice(waiting.findLastIndex((other) => other.spent <= spent) + 1, 0, queue);
    }
  };
  await Promise.all(Array.from({ length: atOnce }, worker));
}
