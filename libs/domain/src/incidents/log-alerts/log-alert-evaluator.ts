import { sortBy } from 'es-toolkit';
import { Refusal } from '../../refusal/index.js';
import type { RegistryState, Services, StateRepository } from '../../registry/index.js';
import { groupedBy } from '../../text/index.js';
import { DAY, SECOND, type Millis } from '../../time/index.js';
import { raiseItems } from '../alerts/outbox.js';
import { incidentsOf, type AlertItem } from '../incident-state.js';
import type { LogAlertSources, LogAlertPolicy, AlertChannel } from '../ports.js';
import type { TimelineReader } from '../timeline/timeline-reader.js';
import { isObstacle, keyOfRule, NO_TURN, orObstacle, tellIfUnknown, type Round } from './judgement.js';
import { recordOf, wantedAlerts, type WantedAlert } from './log-rules.js';
import { judgeNewErrors, readNewErrors, type NewErrorReading } from './new-error-watch.js';
import { judgeRule, readRule, type RuleReading } from './threshold-rules.js';
import { COMMAND_ALERTS, judgeWaitingCommands, type CommandAlertKind } from './waiting-commands.js';

const READS_AT_ONCE = 4;
/** What a round has found is sent when it ends, so slow rules must not make it long. */
const LONGEST_ROUND = 10 * SECOND;
const KEPT_FOR = 30 * DAY;

/** One rule's part in a round. If it gets no turn to `read`, it is judged as having had none. */
interface Turn {
  read(): Promise<unknown>;
  judge(round: Round): AlertItem[];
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
    const [commands] = await Promise.all([
      Promise.all(kinds.map(readCommands)),
      this.takeTurns(turns, signal),
    ]);
    if (signal.aborted) return;

    await repository.update((state, now) => {
      // Another replica has committed a round meanwhile, and these readings may be older than its own.
      if (roundIn(state) !== lastRound) return;
      const round = { state, now, every: alerts.every };
      const items = [
        ...[...turns].flatMap(([{ project, rule }, turn]) => [
          ...turn.judge(round),
          ...tellIfUnknown(round, project, rule),
        ]),
        ...commands.flatMap(([kind, found]) =>
          isObstacle(found) ? [] : judgeWaitingCommands(round, kind, found),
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

  /**
   * Reads one rule of a project at a time. The project that has taken the least time goes next, so a slow one
   * cannot crowd out the others. Whatever has waited longest comes first, so every rule gets a turn in the end.
   */
  private async takeTurns(turns: Map<WantedAlert, Turn>, signal: { aborted: boolean }): Promise<void> {
    const { repository } = this.parts;
    const longestFirst = sortBy([...turns], [([wanted]) => recordOf(repository.state, wanted)?.triedAt ?? 0]);
    const byProject = groupedBy(longestFirst, ([{ project }]) => project);
    const waiting = [...byProject.values()].map((own) => ({ turns: own.map(([, turn]) => turn), spent: 0 }));
    const deadline = repository.now() + LONGEST_ROUND;
    const reader = async () => {
      for (let queue; !signal.aborted && repository.now() <= deadline && (queue = waiting.shift());) {
        const [turn, startedAt] = [queue.turns.shift(), repository.now()];
        if (!turn) continue;
        await turn.read();
        const spent = (queue.spent += repository.now() - startedAt);
        waiting.splice(waiting.findLastIndex((other) => other.spent <= spent) + 1, 0, queue);
      }
    };
    await Promise.all(Array.from({ length: READS_AT_ONCE }, reader));
  }

  private turnOf({ project, rule }: WantedAlert, startedAt: Millis): Turn {
    const { repository, sources } = this.parts;
    if (rule) {
      let reading: RuleReading = NO_TURN;
      return {
        read: async () => (reading = await readRule(sources, repository.state, { project, rule })),
        judge: (round) => judgeRule(round, { project, rule }, reading),
      };
    }
    // A new watch starts now, so that the project's old errors are not announced.
    const stored = incidentsOf(repository.state).newErrorWatches.get(project);
    const watch = stored ?? { since: startedAt, checkedAt: startedAt };
    let reading: NewErrorReading = { watch, answer: NO_TURN };
    return {
      read: async () => (reading = await readNewErrors(this.parts, project, watch, startedAt)),
      judge: (round) => judgeNewErrors(round, project, reading),
    };
  }
}

function dropUnused(state: RegistryState, wanted: WantedAlert[], now: Millis): void {
  const { logRules, newErrorWatches, ruleChanges } = incidentsOf(state);
  const ruleKeys = new Set(wanted.flatMap(({ project, rule }) => (rule ? keyOfRule({ project, rule }) : [])));
  const watched = new Set(wanted.flatMap(({ project, rule }) => (rule ? [] : project)));
  for (const key of logRules.keys()) if (!ruleKeys.has(key)) logRules.delete(key);
  for (const project of newErrorWatches.keys()) if (!watched.has(project)) newErrorWatches.delete(project);
  const firing = new Set([...logRules.values()].flatMap((record) => (record.firing ? record.project : [])));
  for (const [project, changes] of ruleChanges)
    if (!firing.has(project) && now - (changes.at(-1)?.to ?? 0) > KEPT_FOR) ruleChanges.delete(project);
}
