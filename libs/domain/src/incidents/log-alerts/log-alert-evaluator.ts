import { inParallel } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import { DAY, SECOND, type Millis } from '../../time/index.js';
import { raiseItems } from '../alerts/outbox.js';
import type { AlertChannel } from '../alerts/ports.js';
import type { RegistryPolicy, Services, RegistryState, StateRepository } from '../../registry/index.js';
import { incidentsOf } from '../incident-state.js';
import type { TimelineReader } from '../timeline/timeline-reader.js';
import { isObstacle, orObstacle } from './judgement.js';
import { judgeNewErrors, readNewErrors } from './new-error-watch.js';
import type { LogAlertPolicy, LogAlertSources } from './ports.js';
import { judgeRule, keyOfRule, readRule, type ProjectRule } from './threshold-rules.js';
import { COMMAND_ALERTS, judgeWaitingCommands, type CommandAlertKind } from './waiting-commands.js';
import { MAX_JUDGED, wantedAlerts } from './wanted-alerts.js';

const READS_AT_ONCE = 4;
/** A logs service that hangs must not hold back the messages about commands for long. */
const LONGEST_ROUND = 30 * SECOND;
const OUT_OF_TIME = {
  reason: 'The round ran out of time before this rule, because the logs service is slow.',
};
const KEPT_FOR = 30 * DAY;

export interface LogAlertParts {
  repository: StateRepository;
  sources: LogAlertSources;
  services: Pick<Services, 'projectsWithLogs'>;
  timeline: Pick<TimelineReader, 'changeBefore'>;
  alerts: LogAlertPolicy;
  policy: RegistryPolicy;
  channels: () => readonly AlertChannel[];
}

/** Asks the other services, and raises the alerts about logs and commands. */
export class LogAlertEvaluator {
  constructor(private readonly parts: LogAlertParts) {}

  /** Judgements and their messages are one commit, so each change is announced once. */
  async runRound(signal = { aborted: false }): Promise<void> {
    const { repository, sources, services, alerts, policy, channels } = this.parts;
    await repository.sync();
    const startedAt = repository.now();
    const lastRound = incidentsOf(repository.state).rounds.get('log-alerts') ?? 0;

    const withLogs = alerts.configured().byPattern ? await orObstacle(services.projectsWithLogs()) : [];
    const wanted = wantedAlerts(repository.state, alerts, isObstacle(withLogs) ? null : withLogs);
    const [rules, watched] = [wanted.rules.slice(0, MAX_JUDGED), wanted.watched.slice(0, MAX_JUDGED)];
    const kinds = (Object.keys(COMMAND_ALERTS) as CommandAlertKind[]).filter((kind) =>
      channels().some((channel) => channel.kinds.includes(kind)),
    );
    const mustStop = () => signal.aborted || repository.now() - startedAt > LONGEST_ROUND;
    const readOne = async (rule: ProjectRule) =>
      [rule, mustStop() ? OUT_OF_TIME : await readRule(sources, repository.state, rule)] as const;
    const watchOne = async (project: string) => {
      // A new watch starts now, so that the project's old errors are not announced.
      const watch = incidentsOf(repository.state).newErrorWatches.get(project) ?? {
        since: startedAt,
        checkedAt: startedAt,
      };
      return [
        project,
        mustStop() ? { watch, answer: OUT_OF_TIME } : await readNewErrors(this.parts, project, watch),
      ] as const;
    };
    const [readings, newErrors, commands] = await Promise.all([
      inParallel(rules, readOne, READS_AT_ONCE),
      inParallel(watched, watchOne, READS_AT_ONCE),
      Promise.all(
        kinds.map(
          async (kind) => [kind, await orObstacle(sources.waitingCommands(COMMAND_ALERTS[kind]))] as const,
        ),
      ),
    ]);

    if (signal.aborted) return;

    await repository.update((state, now) => {
      // Another replica has committed a round meanwhile, and these readings may be older than its own.
      if ((incidentsOf(state).rounds.get('log-alerts') ?? 0) !== lastRound) return;
      const timing = { now, every: alerts.every };
      const items = [
        ...readings.flatMap(([rule, reading]) => judgeRule(state, rule, reading, timing)),
        ...newErrors.flatMap(([project, reading]) => judgeNewErrors(state, project, reading, timing)),
        ...commands.flatMap(([kind, found]) =>
          isObstacle(found) ? [] : judgeWaitingCommands(state, kind, found, now),
        ),
      ];
      raiseItems(state, items, { now, round: lastRound + 1 }, policy, channels());
      dropUnused(state, new Set(rules.map(keyOfRule)), new Set(watched), now);
      if (state.uncommittedCount > 0) incidentsOf(state).rounds.set('log-alerts', lastRound + 1);
    });

    // A rule shows its own obstacle. These have no rule, so they fail the job, which is logged and counted.
    const unread = [withLogs, ...commands.map(([, found]) => found)].find(isObstacle);
    if (unread) throw new Refusal('unavailable', 'alerts-not-judged', unread.reason);
  }
}

function dropUnused(state: RegistryState, ruleKeys: Set<string>, watched: Set<string>, now: Millis): void {
  const { logRules, newErrorWatches, ruleChanges } = incidentsOf(state);
  for (const key of logRules.rows.keys()) if (!ruleKeys.has(key)) logRules.delete(key);
  for (const project of newErrorWatches.rows.keys())
    if (!watched.has(project)) newErrorWatches.delete(project);
  const firing = new Set([...logRules.values()].flatMap((record) => (record.firing ? record.project : [])));
  for (const [project, changes] of ruleChanges.rows)
    if (!firing.has(project) && now - (changes.at(-1)?.to ?? 0) > KEPT_FOR) ruleChanges.delete(project);
}
