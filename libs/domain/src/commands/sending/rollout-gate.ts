import {
  because,
  type GateReading,
  type LogCounts,
  type Project,
  type RolloutBatch,
  type RolloutPlan,
  type TargetResult,
} from '@bls/protocol';
import { pick } from 'es-toolkit';
import { ifRefused } from '../../refusal/index.js';
import { groupedBy } from '../../text/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import { listNames, onlineInstances, requireCurrent, type Target } from '../state/instances.js';
import { type Halt, haltBecause } from '../state/rollout-transitions.js';
import type { AtMostOnceRun } from './at-most-once-run.js';
import { judgeErrors, type Observation } from './error-rate.js';
import { NewErrorWatch } from './new-error-watch.js';

const ASK_EVERY = SECOND / 2;
/** A service that is being restarted is back within this; one that is down halts the rollout. */
const UNREADABLE_AFTER = 5 * SECOND;
const RECENT_PERIODS = 3;

export interface GateOutcome {
  project: Project | null;
  reading?: GateReading;
  halt?: Halt;
}

/** Decides whether a rollout may go on to its next batch. Throws a refusal when a service does not answer. */
export class RolloutGate {
  private baseline: LogCounts | undefined;
  private recent: Observation['recent'] | undefined;

  constructor(
    private readonly run: AtMostOnceRun,
    private readonly plan: RolloutPlan,
  ) {}

  project(): Promise<Project | null> {
    return this.run.withRetries(UNREADABLE_AFTER, () => this.run.findProject().then(requireCurrent));
  }

  /** Marks where a batch begins in time and in the log. Call it just before the batch is sent. */
  async start(): Promise<Pick<RolloutBatch, 'startedAt' | 'logPosition'>> {
    const { timer } = this.run.parts;
    const askedAt = timer.now();
    const isFirst = this.run.command.rollout?.batches.every(({ startedAt }) => startedAt === undefined);
    // Lines that still wait for intake are older than the batch, so they must be taken in first.
    const counting = this.countAll(isFirst ? askedAt - this.plan.baselineMs : askedAt, askedAt + 1);
    // With no answer the batch is sent all the same, and its gate halts. A person can then resume batch by batch.
    const counts = await counting.catch(ifRefused(() => undefined));
    // Read before the first send, the baseline holds none of the command's errors, whatever time they carry.
    if (isFirst) this.baseline = counts;
    return { startedAt: timer.now(), logPosition: counts ? counts.position : null };
  }

  /** Waits out the soak, then for heartbeats or Ready pods, then counts errors. Null when the run was interrupted. */
  async judge(index: number): Promise<GateOutcome | null> {
    const { run, plan } = this;
    const { timer } = this.run.parts;
    const soaking = run.command.rollout?.batches[index];
    const { startedAt = 0, answeredAt = 0, soakUntil = 0, logPosition } = soaking ?? {};
    // Read early, because a producer that trims its list may soon have pushed these lines out.
    // A baseline that misses lines makes the gate stricter, never laxer, so it is taken as it comes.
    const before = (this.baseline ??= await this.count(this.firstSend - plan.baselineMs, this.firstSend));
    const recent = (this.recent ??= await this.readRecent());
    const newErrors = new NewErrorWatch(run, index);
    const earlyHalt = await newErrors.until(soakUntil);
    if (earlyHalt && run.active) return { project: await this.project(), halt: earlyHalt };

    const targets = run.command.results;
    const sent = targets.filter(({ batch, status }) => batch === index && status !== 'skipped');
    const silentIn = (project: Project | null) => silentTargets(sent, project, answeredAt);
    const podFaultsIn = (project: Project | null) => podFaults(sent, project, startedAt);
    const project = await this.until(
      () => this.project(),
      (found) => silentIn(found).length === 0 || podFaultsIn(found).length > 0,
    );
    if (!run.active) return null;
    const faults = listNames(podFaultsIn(project));
    if (faults)
      return { project, halt: haltBecause('pod-not-ready', because('pod-not-ready'), `${faults}.`) };
    if (silentIn(project).length > 0) {
      const why = because('no-heartbeat', listNames(silentIn(project)), timer.now() - answeredAt);
      return { project, halt: haltBecause('no-heartbeat', why) };
    }

    const to = timer.now() + 1;
    const since = await this.countAll(startedAt, to, logPosition ?? undefined);
    const newErrorHalt = await newErrors.finish();
    if (!run.active) return null;
    const seen = { before, recent, since, length: to - startedAt, targets, batch: index, project };
    const reading = judgeErrors(seen, plan);
    if (newErrorHalt?.cause === 'new-error') return { project, reading, halt: newErrorHalt };
    const why = whyNotCounted(since, logPosition);
    if (reading.verdict !== 'errors-rose' && why !== null)
      return { project, halt: haltBecause('gate-unreadable', because('errors-not-counted', why)) };
    const stops = reading.verdict === 'no-traffic' ? plan.requireTraffic : reading.verdict !== 'passed';
    const cause = reading.verdict === 'errors-rose' ? 'errors-rose' : 'no-traffic';
    const halt: Halt | undefined = stops ? { cause, ...pick(reading, ['message', 'why']) } : newErrorHalt;
    return { project, reading, halt };
  }

  private async readRecent(): Promise<Observation['recent']> {
    const length = Math.ceil(
      Math.min(Math.max(this.plan.soakMs, SECOND), this.plan.baselineMs / RECENT_PERIODS),
    );
    const ends = Array.from({ length: RECENT_PERIODS }, (_, back) => this.firstSend + 1 - back * length);
    return { length, periods: await Promise.all(ends.map((end) => this.count(end - length, end))) };
  }

  private get firstSend(): Millis {
    return this.run.command.rollout?.batches[0]?.startedAt ?? this.run.original.createdAt;
  }

  private count(from: Millis, to: Millis, after?: string): Promise<LogCounts> {
    const { parts, original } = this.run;
    return this.run.withRetries(UNREADABLE_AFTER, () =>
      parts.errors.count(original.projectName, from, to, after),
    );
  }

  /** Counts once intake has caught up. */
  private countAll(from: Millis, to: Millis, after?: string): Promise<LogCounts> {
    return this.until(
      () => this.count(from, to, after),
      ({ behind }) => !behind,
    );
  }

  /** Polls until the answer is enough or the plan's wait is over. Returns the last answer. */
  private async until<T>(ask: () => Promise<T>, isEnough: (answer: T) => boolean): Promise<T> {
    const { timer } = this.run.parts;
    for (const deadline = timer.now() + this.plan.heartbeatWaitMs; ; await this.run.pause(ASK_EVERY)) {
      const answer = await ask();
      if (isEnough(answer) || timer.now() >= deadline || !this.run.active) return answer;
    }
  }
}

function whyNotCounted({ behind, incomplete }: LogCounts, position: string | null | undefined) {
  if (position === null) return 'no-log-position';
  if (behind) return 'intake-late';
  return incomplete ? 'lines-uncounted' : null;
}

/** Counted by URL, because an instance that the command restarted may come back under a new id. A Ready pod need not beat. */
function silentTargets(targets: TargetResult[], project: Project | null, since: Millis): string[] {
  const beaten = onlineInstances(project).filter(({ lastSeenAt, pod }) => pod || lastSeenAt > since);
  const byUrl = groupedBy(beaten, ({ apiBaseUrl }) => apiBaseUrl);
  return targets.flatMap(({ apiBaseUrl, instances }) =>
    (byUrl.get(apiBaseUrl)?.length ?? 0) < instances.length ? apiBaseUrl : [],
  );
}

/** What is wrong with each of the targets' pods that is not Ready, or has restarted since a time. */
function podFaults(targets: readonly Target[], project: Project | null, since: Millis): string[] {
  const byUid = new Map(project?.instances.map((instance) => [instance.pod?.uid, instance]));
  const withReason = (text: string, reason: string | undefined) => (reason ? `${text} (${reason})` : text);
  return targets.flatMap(({ apiBaseUrl, podUids = [] }) =>
    podUids.flatMap((uid) => {
      const { instanceId = `The pod at ${apiBaseUrl}`, status, stopped, pod } = byUid.get(uid) ?? {};
      if (!pod || stopped) return withReason(`${instanceId} is gone`, pod?.reason);
      if ((pod.restartedAt ?? -Infinity) >= since) return withReason(`${instanceId} restarted`, pod.lastExit);
      return status === 'online' ? [] : withReason(`${instanceId} is not Ready`, pod.reason);
    }),
  );
}
