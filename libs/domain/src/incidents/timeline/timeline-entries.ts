import type {
  Command,
  Deploy,
  ErrorSurge,
  LogRuleChange,
  NewError,
  Span,
  TimelineChange,
  TimelineEntry,
  TimelineEvent,
  LogAlertRule,
} from '@bls/protocol';
import { MAX_NAMED_INSTANCES } from '../../registry/index.js';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import { commandEntries } from './command-entries.js';
import { presenceEntries, type PresenceFacts, INSTANCE_TROUBLES } from './presence-entries.js';

/** After this long, an entry is no longer shown as following a command or a deploy. */
export const RELATED_WITHIN = 15 * MINUTE;
/** A surge's start is known to about a second, so it can seem to precede the change that it follows. */
const ONSET_ERROR = SECOND;
/** A deploy is recorded with the statuses, which can be a few heartbeats after the version changed. */
const DEPLOY_RECORDED_WITHIN = 5 * SECOND;

/** The lists also cover some time before the view. */
export interface TimelineFacts extends PresenceFacts {
  commands: Command[];
  deploys: Deploy[];
  surges: ErrorSurge[];
  /** A surge that ends later than this may still be going on. */
  surgesEndedBy: Millis;
  newErrors: NewError[];
  ruleChanges: LogRuleChange[];
  /** Whether the rule fired when it was last judged. */
  isFiring: (rule: LogAlertRule) => boolean;
}

/** What happened within the view, and what began earlier and lasted into it. Oldest first. */
export function timelineEntries(view: Span, facts: TimelineFacts): TimelineEntry[] {
  const changes = [...facts.commands.flatMap(commandEntries), ...deployEntries(facts.deploys, facts.events)];
  let change: TimelineChange | undefined;
  return [
    ...changes,
    ...facts.surges.flatMap((surge) => surgeEntries(surge, changes.filter(isChange), facts)),
    ...facts.newErrors.map(newErrorEntry),
    ...alertEntries(facts),
    ...presenceEntries(facts),
  ]
    .sort((a, b) => a.at - b.at || orderOf(a) - orderOf(b))
    .map((entry) => {
      if (isChange(entry)) return (change = entry);
      const follows = change && entry.at - change.at <= RELATED_WITHIN && followsChange(entry);
      return follows ? { ...entry, after: change } : entry;
    })
    .filter((entry) => entry.at <= view.to && (entry.at >= view.from || endOf(entry) > view.from));
}

/** At one moment, a decision comes before what it starts, and a status after the instances that decide it. */
function orderOf({ kind }: TimelineEntry): number {
  return kind === 'command-decision' ? -1 : Number(kind === 'status');
}

/** Whether the entry names the change before it. A halt already has its own batch. */
export function followsChange(entry: TimelineEntry): boolean {
  return entry.kind !== 'rollout-halted' && (isProblem(entry) || isRecovery(entry));
}

export function isProblem(entry: TimelineEntry): boolean {
  if (entry.nearBlindTime || entry.starting) return false;
  if (entry.kind === 'status') return entry.status !== 'online' && entry.status !== 'idle';
  if (entry.kind === 'alert') return entry.alert === 'log-firing';
  const others = ['error-surge', 'new-error', 'crash-loop', 'rollout-halted'];
  return others.includes(entry.kind) || INSTANCE_TROUBLES.includes(entry.kind);
}

export function isRecovery(entry: TimelineEntry): boolean {
  if (entry.kind === 'status')
    return (
      entry.status === 'online' && entry.previous !== null && entry.previous !== 'idle' && !entry.starting
    );
  if (entry.kind === 'alert') return entry.alert === 'log-resolved';
  return entry.kind === 'error-surge-ended' || entry.kind === 'instance-returned';
}

/** A command that reached no instance changed nothing. */
export function isChange(entry: TimelineEntry): entry is TimelineChange {
  return entry.kind === 'command' ? entry.instances.length > 0 : entry.kind === 'deploy';
}

/** An instance that changes to a version which others already run, as when a canary is taken back, is a deploy too. */
function deployEntries(recorded: Deploy[], events: TimelineEvent[]): TimelineEntry[] {
  const deploys = recorded.map((deploy) => ({ ...deploy, instances: [...deploy.instances] }));
  for (const event of events.toSorted((a, b) => a.at - b.at)) {
    if (event.kind !== 'version-changed') continue;
    const { at, version, instanceId } = event;
    const latest = deploys.toSorted((a, b) => a.at - b.at).findLast((deploy) => deploy.at <= at);
    const own = deploys.find(
      (deploy) =>
        deploy.version === version &&
        (deploy === latest || Math.abs(deploy.at - at) < DEPLOY_RECORDED_WITHIN),
    );
    if (!own) deploys.push({ at, version, previous: latest?.version ?? null, instances: [instanceId] });
    else if (own.instances.length < MAX_NAMED_INSTANCES && !own.instances.includes(instanceId))
      own.instances.push(instanceId);
  }
  return deploys.map((deploy) => ({ kind: 'deploy', ...deploy }));
}

function surgeEntries(surge: ErrorSurge, changes: TimelineChange[], facts: TimelineFacts): TimelineEntry[] {
  const near = changes.find(({ at }) => at > surge.from && at - surge.from < ONSET_ERROR);
  const at = near?.at ?? surge.from;
  const until = surge.to > facts.surgesEndedBy ? null : surge.to;
  const to = Math.max(at, Math.min(surge.to, facts.now));
  const start: TimelineEntry = { kind: 'error-surge', at, ...surge, from: at, to, until };
  return until === null ? [start] : [start, { kind: 'error-surge-ended', at: until }];
}

function newErrorEntry({ id: groupId, template, firstSeen, instance }: NewError): TimelineEntry {
  return { kind: 'new-error', at: Date.parse(firstSeen), groupId, template, instance: instance ?? undefined };
}

function alertEntries({ ruleChanges, isFiring }: TimelineFacts): TimelineEntry[] {
  return ruleChanges.map((change, index) => {
    const entry = { kind: 'alert' as const, at: change.to, ...change };
    if (change.alert === 'log-resolved') return entry;
    const next = ruleChanges.slice(index + 1).find(({ rule }) => rule.name === change.rule.name);
    return { ...entry, until: next?.to ?? (isFiring(change.rule) ? null : undefined) };
  });
}

/** Infinity while it goes on. */
export function endOf({ at, until }: { at: Millis; until?: Millis | null }): Millis {
  return until === null ? Infinity : (until ?? at);
}
