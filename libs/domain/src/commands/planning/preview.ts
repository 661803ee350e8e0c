import type { Command, CommandPreview } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { digestOf } from '../../text/index.js';
import { commandUrl } from '../addresses/api-name.js';
import type { CommandRules } from '../ports.js';
import { listNames, withReached, type Target } from '../state/instances.js';
import { addedContent, shownRequest } from '../state/outgoing-request.js';

export function previewOf(command: Command, rules: CommandRules): CommandPreview {
  const { projectName, target, results, extraArgsJson } = command;
  const { method, path, headers, body } = shownRequest(command);
  return {
    dryRun: true,
    projectName,
    target,
    request: { method, headers, body: JSON.parse(body ?? 'null') },
    bodyText: body ?? '',
    extraArgsJson,
    previewDigest: previewDigest(command),
    signed: rules.signingSecrets.length > 0,
    targets: results.map(({ apiBaseUrl, instances, batch, message }) => ({
      apiBaseUrl,
      instances,
      url: commandUrl(apiBaseUrl, path)?.href ?? apiBaseUrl,
      batch,
      refusal: message,
    })),
    reach: withReached(command.reach, results.filter(({ status }) => status === 'pending').length),
    needsApproval: command.approval !== undefined,
    rollout: command.rollout?.plan,
  };
}

/** Whether the preview began with this target. The freshest instance changes with every heartbeat. */
export function wasPreviewed(target: Target, digest: string | undefined): boolean {
  return digest?.startsWith(targetMark(target)) ?? false;
}

export function requireAsPreviewed(command: Command, digest: string | undefined): void {
  if (digest === undefined || digest === previewDigest(command)) return;
  const targets = listNames(command.results.map(({ apiBaseUrl }) => apiBaseUrl));
  const message = `The command or its targets have changed since the preview: it would now go to ${targets}. Nothing was sent. Preview it again.`;
  throw new Refusal('conflict', 'preview-changed', message, { field: 'previewDigest' });
}

/** A mark of the first target, then a digest of all that a preview shows. The reason may be added later. */
function previewDigest(command: Command): string {
  const { projectName, apiName, args, argsText, extraArgs, target, results, rollout, approval } = command;
  const targets = results.map((each) => [each.apiBaseUrl, each.instances.toSorted(), each.status]);
  const request = [projectName, apiName, args, argsText, extraArgs, ...addedContent(command)];
  const shown = digestOf([request, target, targets, rollout?.plan, approval !== undefined]);
  return targetMark(results[0]) + shown;
}

function targetMark(target: Target | undefined): string {
  return digestOf(target?.apiBaseUrl ?? '').slice(0, 16);
}
