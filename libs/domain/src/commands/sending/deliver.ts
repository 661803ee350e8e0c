import { formatSize, type Command, type Project, type TargetOutcome } from '@bls/protocol';
import { attempt } from 'es-toolkit';
import { Refusal } from '../../refusal/index.js';
import { survivesParsing } from '../../text/index.js';
import { commandUrl } from '../addresses/api-name.js';
import { requireSameRequest } from '../catalog/catalog.js';
import type { CommandPorts, Answer } from '../ports.js';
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
const NO_REPLY = { httpStatus: null, body: null };

/** Makes one request to one target, by the config as it is now. Secrets are read here, and go no further. */
export async function deliver(
  command: Command,
  target: Target,
  { transport, rulesOf }: CommandPorts,
  findProject: () => Promise<Project | null>,
): Promise<DeliveryResult> {
  const { method, path, headers, body } = shownRequest(command);
  const url = commandUrl(target.apiBaseUrl, path);
  if (!url) return notSent('address-not-allowed', `${target.apiBaseUrl} is no HTTP address.`);
  const rules = rulesOf(command.projectName);
  let secrets: Record<string, string>;
  try {
    const project = target.podUids ? requireKnownPods(await findProject(), rules) : null;
    if (target.podUids && readyPodsOf(target, project).length === 0) {
      const reason = `${listNames(target.instances)} is no longer Ready at this address, which another pod may now have.`;
      return notSent('instance-left', reason);
    }
    const entry = requireSameRequest(command, rules);
    const reason = secretHeaderFault(entry, target, project, rules);
    if (reason !== null) return notSent('address-not-allowed', reason);
    secrets = secretHeaders(entry);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return notSent('not-sent', error.message);
  }
  const limit = Math.min(MAX_REPLY_BYTES, Math.floor(MAX_BYTES_OF_ALL_REPLIES / command.results.length));
  const request = { commandId: command.commandId, method, headers: { ...headers, ...secrets }, body };
  const delivery = await transport.deliver(url, request, rules, limit);
  if (delivery.kind === 'answered') return resultOf(withoutSecrets(delivery, Object.values(secrets)), limit);
  const { kind, outcome, reason } = delivery;
  if (kind === 'not-sent') return notSent(outcome, reason);
  return { ...NO_REPLY, status: 'unknown', outcome, message: `${reason} The command may have run.` };
}

function notSent(outcome: TargetOutcome, reason: string): DeliveryResult {
  return { ...NO_REPLY, status: 'failed', outcome, message: `${reason} Nothing was sent.` };
}

function resultOf(answer: Answer, limit: number): DeliveryResult {
  const { httpStatus, text, ending } = answer;
  const json = ending === 'whole' ? readJson(text) : null;
  const body = json && survivesParsing(json.value) ? json.value : text;
  const truncated = ending !== 'whole' || undefined;
  return { ...judgeAnswer(answer, json !== null, limit), httpStatus, body, truncated };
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
