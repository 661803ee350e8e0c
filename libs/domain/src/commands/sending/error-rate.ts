import {
  because,
  type Explained,
  type GateReading,
  type LogCounts,
  type Project,
  type RolloutPlan,
  type TargetResult,
} from '@bls/protocol';
import { sum, round } from 'es-toolkit';
import type { Millis } from '../../time/index.js';
import { listNames } from '../state/instances.js';

export interface Observation {
  /** Over the plan's baseline, up to the first send. */
  before: LogCounts;
  /** The last few periods before the first send, each about as long as the soak. */
  recent: { periods: LogCounts[]; length: Millis };
  since: LogCounts;
  length: Millis;
  /** Every target of the rollout, and the index of the batch that is judged. */
  targets: readonly TargetResult[];
  batch: number;
  project: Project | null;
}

/** With the names that each target's lines may carry. */
type Named = Observation & { names: Map<TargetResult, string[]> };

/** Fields of a heartbeat's metadata that may hold the name that the instance's log lines carry. */
const NAME_FIELD = /^(instance|pod|pod_?name|host|host_?name)$/i;

/** A target logs steadily when each recent period has this many of its lines. */
const STEADY_LINES = 2;
/** It has fallen silent below this share of its quietest period. Taking the command can log a line or two. */
const SILENT_SHARE = 0.1;

type Figures = Pick<GateReading, 'instance' | 'lines' | 'errors' | 'expectedErrors'>;

/**
 * Compares errors since a batch began with their rate before the command: for each instance that lines name,
 * so that one bad pod is not diluted by the good ones, and then for the project as a whole.
 */
export function judgeErrors(seen: Observation, plan: RolloutPlan): GateReading {
  const names = new Map(seen.targets.map((target) => [target, namesOf(target, seen.project)]));
  const observation = { ...seen, names };
  const { before, since, length, targets, batch } = observation;
  const inBatch = targets.filter((target) => target.batch === batch && target.status !== 'skipped');
  const traffic = trafficOf(inBatch, observation);
  const usual = (errorsIn: (counts: LogCounts) => number) => usualErrors(errorsIn, observation, plan);
  const usualOf = (name: string) =>
    usual(({ instances }) => instances.find(({ instance }) => instance === name)?.errors ?? 0);
  // A target that logged nothing had no errors. The median is one that a single failing instance cannot raise.
  const rates = before.instances.map(({ instance }) => usualOf(instance));
  const quiet = Array<number>(Math.max(targets.length - rates.length, 0)).fill(0);
  const typical = lowerMedian([...rates, ...quiet]);
  const known = new Set(before.instances.map(({ instance }) => instance));

  const instances = since.instances.map(({ instance, total, errors }): Figures => {
    // A pod that a restart renamed has no past of its own.
    const own = known.has(instance) ? usualOf(instance) : typical;
    const expectedErrors = traffic.includes(instance) ? Math.min(own, typical) : own;
    return { instance, lines: total, errors, expectedErrors };
  });
  const usualOfAll = usual(({ errors }) => errors);
  const whole = { instance: null, lines: since.total, errors: since.errors, expectedErrors: usualOfAll };
  const rise = ({ errors, expectedErrors }: Figures) => errors - expectedErrors;
  const risen = [...instances.sort((a, b) => rise(b) - rise(a)), whole].find(
    (figures) =>
      rise(figures) >= plan.minErrors && figures.errors > figures.expectedErrors * plan.errorFactor,
  );

  const figures = risen ?? whole;
  const expectedErrors = round(figures.expectedErrors, 1);
  const reading = (verdict: GateReading['verdict'], { reason, why }: Explained) => ({
    verdict,
    message: reason,
    why,
    ...figures,
    expectedErrors,
  });
  const { instance, errors } = figures;
  if (risen)
    return reading('errors-rose', because('errors-rose', instance ?? '', errors, length, expectedErrors));
  const silent = inBatch.find((target) => fellSilent(target, inBatch, observation));
  if (silent) return reading('fell-silent', because('fell-silent', listNames(silent.instances), length));
  if (traffic.linesIn(since) === 0) return reading('no-traffic', because('no-traffic', length));
  const code = traffic.named ? 'batch-passed' : 'project-passed';
  return reading('passed', because(code, whole.errors, whole.lines, length, expectedErrors));
}

/** The errors to expect since the batch began. Errors that had already stopped before the command are not usual. */
function usualErrors(
  errorsIn: (counts: LogCounts) => number,
  { before, recent, length }: Observation,
  plan: RolloutPlan,
): number {
  const recentMs = recent.length * recent.periods.length;
  const recentRate = recentMs >= length ? sum(recent.periods.map(errorsIn)) / recentMs : Infinity;
  return Math.min(errorsIn(before) / plan.baselineMs, recentRate) * length;
}

function fellSilent(target: TargetResult, inBatch: TargetResult[], observation: Named): boolean {
  const own = trafficOf([target], observation);
  const { linesIn } = own.named ? own : trafficOf(inBatch, observation);
  const quietest = Math.min(...observation.recent.periods.map(linesIn));
  const expected = (quietest * observation.length) / observation.recent.length;
  return Math.min(quietest, expected) >= STEADY_LINES && linesIn(observation.since) < expected * SILENT_SHARE;
}

/**
 * The lines that some targets logged. A line's pod name need not be an `instanceId`, so where no line names
 * them, every line that names no other target may be their own.
 */
function trafficOf(chosen: TargetResult[], { before, since, targets, names }: Named) {
  const namesIn = (some: readonly TargetResult[]) =>
    new Set(some.flatMap((target) => names.get(target) ?? []));
  const [own, others] = [namesIn(chosen), namesIn(targets.filter((target) => !chosen.includes(target)))];
  // Targets on one host share its name, which then tells nothing.
  const isOwn = (name: string) => own.has(name) && !others.has(name);
  const isOthers = (name: string) => others.has(name) && !own.has(name);
  const linesWhere = ({ instances }: LogCounts, fits: typeof isOwn) =>
    sum(instances.filter(({ instance }) => fits(instance)).map(({ total }) => total));
  const named = [...before.instances, ...since.instances].some(({ instance }) => isOwn(instance));
  return {
    named,
    includes: (name: string) => (named ? isOwn(name) : !isOthers(name)),
    linesIn: (counts: LogCounts) =>
      named ? linesWhere(counts, isOwn) : counts.total - linesWhere(counts, isOthers),
  };
}

function namesOf({ apiBaseUrl, instances }: TargetResult, project: Project | null): string[] {
  const url = URL.canParse(apiBaseUrl) ? new URL(apiBaseUrl) : null;
  // A pod of a StatefulSet is the first label of its DNS name.
  const hosts = url ? [url.host, url.hostname, url.hostname.replace(/^(\D[^.]*)\..*/, '$1')] : [];
  const reported = (project?.instances ?? [])
    .filter((instance) => instance.apiBaseUrl === apiBaseUrl)
    .flatMap(({ instanceId, pod, metadata = {} }) => [
      instanceId,
      pod?.heartbeatId ?? instanceId,
      ...Object.entries(metadata).flatMap(([field, value]) =>
        NAME_FIELD.test(field) && typeof value === 'string' ? value : [],
      ),
    ]);
  return [...instances, apiBaseUrl, `${apiBaseUrl}/`, ...hosts, ...reported];
}

function lowerMedian(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}
