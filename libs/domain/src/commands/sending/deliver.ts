import { formatSize, type Command, type Project } from '@bls/protocol';
import { attempt } from 'es-toolkit';
import { Refusal } from '../../refusal/index.js';
import { survivesParsing } from '../../text/index.js';
import { commandUrl } from '../addresses/api-name.js';
import { requireSameRequest } from '../catalog/catalog.js';
import type { CommandPorts, Delivery } from '../ports.js';
import {
  listNames,
  readyPodsOf,
  requireKnownPods,
  secretHeaderFault,
  type Target,
} from '../state/instances.js';
import { secretHeaders, shownRequest } from '../state/outgoing-request.js';
import type { DeliveryResult } from '../state/transitions.js';
import { withoutSecrets } from './echoed-secrets.js';

const MAX_REPLY_BYTES = 64 * 1024;
const MAX_BYTES_OF_ALL_REPLIES = 256 * 1024;

/** Makes one request to one target, by the config as it is now. Secrets are read here, and go no further. */
export async function deliver(
  command: Command,
  target: Target,
  replyLimit: number,
  { transport, rulesOf }: Pick<CommandPorts, 'transport' | 'rulesOf'>,
  findProject: () => Promise<Project | null>,
): Promise<Delivery> {
  const { apiBaseUrl } = target;
  const { method, path, headers, body } = shownRequest(command);
  const url = commandUrl(apiBaseUrl, path);
  if (!url)
    return { kind: 'not-sent', outcome: 'address-not-allowed', reason: `${apiBaseUrl} is no HTTP address.` };

  const rules = rulesOf(command.projectName);
  let secrets: Record<string, string>;
  try {
    const project = target.podUids ? requireKnownPods(await findProject(), rules) : null;
    if (target.podUids && readyPodsOf(target, project).length === 0) {
      const reason = `${listNames(target.instances)} is no longer Ready at this address, which another pod may now have.`;
      return { kind: 'not-sent', outcome: 'instance-left', reason };
    }
    const entry = requireSameRequest(command, rules);
    const reason = secretHeaderFault(entry, target, project, rules);
    if (reason !== null) return { kind: 'not-sent', outcome: 'address-not-allowed', reason };
    secrets = secretHeaders(entry);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { kind: 'not-sent', outcome: 'not-sent', reason: error.message };
  }
  const request = { commandId: command.commandId, method, headers: { ...headers, ...secrets }, body };
  return withoutSecrets(await transport.deliver(url, request, rules, replyLimit), Object.values(secrets));
}

type Answer = Extract<Delivery, { kind: 'answered' }>;

/** How much of each reply is read and kept. */
export function replyLimit(targets: number): number {
  return Math.min(MAX_REPLY_BYTES, Math.floor(MAX_BYTES_OF_ALL_REPLIES / targets));
}

export function judgeDelivery(delivery: Delivery, limit: number): DeliveryResult {
  if (delivery.kind !== 'answered') {
    const { kind, outcome, reason } = delivery;
    const wasSent = kind === 'unanswered';
    const message = `${reason} ${wasSent ? 'The command may have run.' : 'Nothing was sent.'}`;
    return { status: wasSent ? 'unknown' : 'failed', httpStatus: null, body: null, outcome, message };
  }
  const { httpStatus, text, ending } = delivery;
  const json = ending === 'whole' ? readJson(text) : null;
  const body = json && survivesParsing(json.value) ? json.value : text;
  return {
    ...judgeAnswer(delivery, json !== null, limit),
    httpStatus,
    body,
    ...(ending !== 'whole' && { truncated: true }),
  };
}

function judgeAnswer(
  { httpStatus, ending, location }: Answer,
  isJson: boolean,
  limit: number,
): Pick<DeliveryResult, 'status' | 'outcome' | 'message'> {
  const answered = `The target answered ${httpStatus}`;
  if (httpStatus >= 400) return { status: 'failed', outcome: 'http-error', message: `${answered}.` };
  if (httpStatus >= 300) {
    const message = `${answered}, a redirect${location ? ` to ${location.slice(0, 200)}` : ''}. Redirects are not followed: correct apiBaseUrl or apiName.`;
    return { status: 'failed', outcome: 'redirect', message };
  }
  if (ending === 'too-large') {
    const message = `${answered} with more than ${formatSize(limit)}. Only that much was read.`;
    return { status: 'succeeded', outcome: 'reply-too-large', message };
  }
  if (ending !== 'whole') {
    const how = ending === 'cut' ? 'broke off' : 'had not ended at the timeout';
    const message = `${answered}, but its reply ${how}. The command may not have finished.`;
    return { status: 'unknown', outcome: 'reply-unfinished', message };
  }
  if (isJson) return { status: 'succeeded', outcome: 'ok' };
  const message = `${answered}, but not in JSON. Its reply is shown as text.`;
  return { status: 'succeeded', outcome: 'not-json', message };
}

/** An empty reply is as good as `null`. */
function readJson(text: string): { value: unknown } | null {
  return attempt(() => ({ value: (text.trim() === '' ? null : JSON.parse(text)) as unknown }))[1];
}
