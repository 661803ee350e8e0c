import { describeDuration } from '@bls/domain';
import {
  conditionOf,
  type NamedCommand,
  type DeployChange,
  type TimelineCaveat,
  type TimelineChange,
  type TimelineEntry,
} from '@bls/protocol';
import { localTime } from '../terminal/local-time.js';

const joined = (...parts: (string | false | null | undefined)[]) => parts.filter(Boolean).join(', ');

const commandName = ({ apiName, argsText }: NamedCommand) => `${apiName} ${argsText}`.trim();

export function changeName(change: TimelineChange): string {
  return change.kind === 'deploy'
    ? `version ${change.version}`
    : commandName(change) + (change.batch ? ` batch ${change.batch + 1}` : '');
}

function deployChangeText({ kind, container, name, from, to }: DeployChange): string {
  const values = (from ?? to) && `${from ?? 'none'} -> ${to ?? 'none'}`;
  return [kind, name, container && `of ${container}`, values].filter(Boolean).join(' ');
}

export function eventText(event: TimelineEntry): string {
  switch (event.kind) {
    case 'command': {
      const { requestedBy, phase, reach, instances, unanswered } = event;
      return joined(
        `${changeName(event)} by ${requestedBy}: ${phase}`,
        `reached ${reach.reached} of ${reach.instances}`,
        unanswered > 0 && `${unanswered} did not answer`,
        instances.length > 0 && `sent to ${instances.join(' ')}`,
      );
    }
    case 'deploy':
      return joined(
        changeName(event),
        event.previous !== event.version && event.previous && `was ${event.previous}`,
        event.instances.length > 0 && `on ${event.instances.join(' ')}`,
        event.workload,
        event.state,
        ...(event.reasons ?? []),
        ...(event.changes ?? []).map(deployChangeText),
        event.by && `by ${event.by}`,
        event.note,
        event.url,
      );
    case 'rollout-halted':
      return `${commandName(event)}: ${event.message ?? event.cause ?? 'halted'}`;
    case 'command-decision':
      return joined(`${commandName(event)} ${event.decision}`, event.by && `by ${event.by}`, event.reason);
    case 'error-surge':
      return joined(
        `${event.errors} errors in ${describeDuration(event.to - event.from)}`,
        !event.startKnown && 'perhaps since earlier',
        event.until === null && 'not known to have ended',
        event.sample && `such as: ${event.sample.split('\n', 1).join('')}`,
      );
    case 'error-surge-ended':
      return 'errors subsided';
    case 'new-error':
      return joined(event.template, event.instance && `first on ${event.instance}`, `group ${event.groupId}`);
    case 'alert':
      return `${event.rule.name} ${event.alert === 'log-firing' ? 'fires' : 'is resolved'}: ${conditionOf(event.rule)}, measured ${event.value ?? 'nothing'}`;
    case 'status':
      return joined(event.status, event.previous ? `was ${event.previous}` : 'first seen');
    case 'silenced':
      return joined(`by ${event.by} until ${localTime(event.until)}`, event.reason);
    case 'unsilenced':
      return `by ${event.by}`;
    case 'blind':
      return joined(
        `status unknown until ${localTime(event.until)}`,
        event.cause === 'kubernetes' && 'pods could not be watched',
      );
    case 'crash-loop':
      return joined(
        event.instances.join(' '),
        event.reason,
        `${event.restarts} restarts`,
        event.until === null ? 'goes on' : `until ${localTime(event.until)}`,
      );
    case 'instance-restarted':
      return joined(event.instances.join(' '), event.reason, `restart ${event.restarts}`);
    default:
      return joined(event.instances.join(' '), event.reason);
  }
}

export function caveatText(caveat: TimelineCaveat): string {
  switch (caveat.kind) {
    case 'down':
      return `The project was ${caveat.status} in this range.`;
    case 'errors':
      return `${caveat.errors} of ${caveat.lines} lines are errors, with no sharp rise over the time before.`;
    case 'status-unknown':
      return `The status is unknown for ${describeDuration(caveat.length)} of this range.`;
    case 'lines-waiting':
      return `${caveat.lines} lines wait for intake and are not counted.`;
    case 'lines-removed':
      return `The stored lines begin at ${localTime(caveat.before)}.`;
    case 'no-heartbeat':
      return 'No project of this name sends heartbeats, so its status is unknown.';
    case 'no-lines':
      return 'No log lines are stored for this range.';
  }
}
