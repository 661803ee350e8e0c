import { describeDuration } from '@bls/domain';
import {
  commandLine,
  haltsOf,
  inert,
  inertJson,
  phaseOf,
  shownPhase,
  type AuditEntry,
  type Command,
  type CommandPreview,
  type RolloutBatch,
  type TargetResult,
} from '@bls/protocol';
import { grid, paintState, table } from '../terminal/index.js';

export function subjectOf(entry: AuditEntry): string {
  if (entry.kind !== 'command') return entry.kind;
  return inert(`${entry.projectName} ${commandLine(entry)}`);
}

/** One line for each batch that has begun. A line changes when its batch moves on. */
export function batchLines({ rollout, results }: Command): string[] {
  return (rollout?.batches ?? []).flatMap((batch, index, { length }) => {
    if (batch.state === 'pending') return [];
    const instances = results.flatMap((result) => (result.batch === index ? result.instances : []));
    const title = `[${index + 1}/${length}] ${inert(instances.join(', '))}${index === 0 ? ' (canary)' : ''}`;
    const found = batch.newErrors?.total ? ` (new errors: ${batch.newErrors.total})` : '';
    return `${title}: ${paintState(batch.state)}${found}${batchDetail(batch)}`;
  });
}

function batchDetail({ state, gate, answeredAt, soakUntil }: RolloutBatch): string {
  if (state === 'soaking' && answeredAt && soakUntil)
    return ` for ${describeDuration(soakUntil - answeredAt)}`;
  return gate && state === 'passed' ? `. ${inert(gate.message)}` : '';
}

function newErrorLines({ newErrors }: RolloutBatch, index: number): string[] {
  if (!newErrors) return [];
  const { groups, total, unknown } = newErrors;
  const batch = `in batch ${index + 1}`;
  return [
    ...groups.map(
      ({ id, template, instance }) =>
        `New error ${batch}${instance ? `, on ${instance}` : ''}: ${template} (--error-group ${id})`,
    ),
    ...(total > groups.length ? [`More new errors ${batch}: ${total - groups.length}`] : []),
    ...(unknown ? [`New errors ${batch} are not known. ${unknown}`] : []),
  ];
}

export function commandReport(entry: AuditEntry): string[] {
  const title = `${entry.commandId}  ${subjectOf(entry)}: ${paintState(shownPhase(entry))}`;
  if (entry.kind !== 'command') return [title, ...(entry.summary ? [inert(entry.summary.message)] : [])];

  const { results, reach, refusal, approval, http, extraArgs, extraArgsJson, retryOf, retriedAs } = entry;
  const remarks = [
    extraArgs && `extraArgs: ${extraArgsJson ?? JSON.stringify(extraArgs)}`,
    http && `Request: ${http.method} ${http.path} ${http.body ?? ''}`.trim(),
    refusal?.message,
    ...(entry.rollout?.batches ?? []).flatMap(newErrorLines),
    ...haltsOf(entry).map(({ reason }) => `Halted: ${reason}`),
    approval?.rejectedBy && `Rejected by ${approval.rejectedBy}. ${entry.events.at(-1)?.reason ?? ''}`.trim(),
    retryOf && `Retry of ${retryOf}`,
    retriedAs && `Retried as ${retriedAs.join(', ')}`,
    ...reach.notes,
    reach.joined.length > 0 && `Came online meanwhile, and did not get it: ${reach.joined.join(', ')}`,
    reach.left.length > 0 && `Went away meanwhile: ${reach.left.join(', ')}`,
  ];
  return [
    ...(results.length > 0 ? [table(results.map(resultRow)), ''] : []),
    `${title}, reached ${reach.summary}`,
    ...remarks.filter((text) => typeof text === 'string').map(inert),
    ...nextSteps(entry),
  ];
}

function resultRow({ instances, status, httpStatus, durationMs, message, body }: TargetResult) {
  const reply = body == null || typeof body === 'string' ? body : JSON.stringify(body);
  const TIME = durationMs === undefined ? '' : describeDuration(durationMs);
  const ANSWER = [message, reply].filter(Boolean).join(' ');
  return { INSTANCE: instances.join(', '), STATUS: status, HTTP: httpStatus ?? '', TIME, ANSWER };
}

function nextSteps(command: Command): string[] {
  const step = (action: string, flags = '') => `bls-console commands ${action} ${command.commandId}${flags}`;
  if (command.status === 'pending_approval')
    return [
      `Another ${command.approval?.role} can approve it: ${step('approve', ` --digest ${command.approval?.digest}`)}`,
    ];
  if (phaseOf(command) !== 'halted') return [];
  const flags = ` --halted-at ${haltsOf(command).at(-1)?.at} --reason "…"`;
  return [`To go on: ${step('resume', flags)}`, `To give up: ${step('cancel')}`];
}

export function previewReport(preview: CommandPreview): string[] {
  const { request, extraArgsJson, previewDigest, targets, signed, needsApproval, reach } = preview;
  const rows = targets.map(({ instances, url, batch = 0, refusal }) => [
    instances.join(', '),
    batch + 1,
    url,
    refusal,
  ]);
  return [
    `${request.method} ${signed ? '(signed) ' : ''}${extraArgsJson || request.body === null ? inert(preview.bodyText) : inertJson(request.body, 2)}`,
    ...Object.entries(request.headers).map(([name, value]) => inert(`${name}: ${value}`)),
    '',
    grid(['INSTANCE', 'BATCH', 'URL', 'REFUSED'], rows),
    '',
    `Dry run, nothing was sent. It would reach ${reach.summary}${needsApproval ? ', once approved' : ''}.`,
    ...reach.notes.map(inert),
    ...(previewDigest ? [`To send exactly this, add: --preview-digest ${inert(previewDigest)}`] : []),
  ];
}
