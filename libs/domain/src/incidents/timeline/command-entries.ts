import {
  commandSpan,
  deliveriesOf,
  shownPhase,
  type Command,
  type CommandEvent,
  type TimelineChange,
  type TimelineEntry,
} from '@bls/protocol';
import { pick } from 'es-toolkit';
import { MAX_NAMED_INSTANCES } from '../../registry/index.js';

/** A command's sendings, its halts, and what people decided about it. */
export function commandEntries(command: Command): TimelineEntry[] {
  const batches = new Set(command.results.map(({ batch }) => batch));
  const sent = [...batches]
    .map((batch) => sendingOf(command, batch))
    .filter(({ instances }) => instances.length > 0);
  // A command that reached nobody is still listed, once.
  const sendings = sent.length > 0 ? sent : [sendingOf(command, undefined)];
  return [...sendings, ...command.events.flatMap((event) => eventEntry(command, event, sent))];
}

/** One batch of a rollout. Any other command has one sending, whose `batch` is undefined. */
function sendingOf(command: Command, batch: number | undefined): TimelineChange & { until: number } {
  const part = { ...command, results: command.results.filter((result) => result.batch === batch) };
  const { from, to } = commandSpan(part);
  return {
    kind: 'command',
    at: from,
    until: to,
    ...pick(command, ['commandId', 'apiName', 'argsText', 'requestedBy', 'reason']),
    batch,
    phase: shownPhase(command),
    reach: pick(command.reach, ['reached', 'instances']),
    unanswered: part.results.filter(({ status, httpStatus }) => status === 'unknown' && httpStatus === null)
      .length,
    instances: deliveriesOf(part)
      .flatMap((delivery) => delivery.instances)
      .slice(0, MAX_NAMED_INSTANCES),
  };
}

function eventEntry(command: Command, event: CommandEvent, sent: TimelineChange[]): TimelineEntry[] {
  const { type, at, cause, by, reason } = event;
  const { commandId, apiName, argsText, approval } = command;
  const about = { at, commandId, apiName, argsText };
  // A halt follows its own batch, whatever else was sent meanwhile.
  const after = sent.findLast((sending) => sending.at <= at);
  if (type === 'halted') return [{ kind: 'rollout-halted', ...about, cause, message: reason, after }];
  if (type !== 'approved' && type !== 'resumed' && type !== 'cancelled') return [];
  // A rejection is stored as a cancellation.
  const decision = type === 'cancelled' && approval?.state === 'rejected' ? 'rejected' : type;
  return [{ kind: 'command-decision', ...about, decision, by, reason }];
}
