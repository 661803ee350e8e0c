import type { SendCommandRequest } from '@bls/protocol';
import { attempt, pick } from 'es-toolkit';
import type { Caller } from '../../access/index.js';
import { invalidField, messageOf } from '../../refusal/index.js';
import { isObject, MAX_NESTING, nestsTooDeep } from '../../text/index.js';
import { apiNameFault } from '../addresses/api-name.js';
import { joinArguments, splitArguments } from '../catalog/argument-text.js';
import type { CommandRules } from '../ports.js';
import type { RetryTargets } from '../state/retry.js';
import { exactJson } from './exact-json.js';

/** Who asks, and in which HTTP request. */
export interface Requester {
  caller: Caller;
  requestId?: string;
  idempotencyKey?: string;
}

export interface CommandRequest extends Omit<SendCommandRequest, 'rollout' | 'dryRun'> {
  /** The text that `extraArgs` was parsed from. */
  extraArgsSource?: string;
  rollout?: CommandRules['rollout'];
  retryOf?: string;
  writtenBy?: string;
  only?: RetryTargets;
}

export type ValidatedCommand = ReturnType<typeof validateCommand>;

/** Gives the request its arguments in both forms, and its defaults. */
export function validateCommand(request: CommandRequest) {
  const apiName = request.apiName.trim();
  const fault = apiNameFault(apiName);
  if (fault !== null) throw invalidField('apiName', `apiName ${fault}.`);

  const target = request.target ?? 'one';
  if (request.instance != null && target !== 'one')
    throw invalidField('instance', `instance names one target, so it cannot go with the target ${target}.`);
  if (request.rollout != null && target !== 'rolling')
    throw invalidField('rollout', 'rollout applies only with "target": "rolling".');

  const args = request.args ?? splitArguments(request.argsText ?? '');
  return {
    ...pick(request, ['projectName', 'previewDigest', 'retryOf', 'writtenBy', 'only']),
    apiName,
    args,
    argsText: request.argsText ?? joinArguments(args),
    ...extraArgsOf(request),
    target,
    instance: request.instance?.trim(),
    rollout: request.rollout ?? undefined,
    reason: request.reason?.trim() || undefined,
  };
}

function extraArgsOf({ extraArgs, extraArgsSource, extraArgsJson }: CommandRequest) {
  if (extraArgsJson == null)
    return { extraArgs: extraArgs ?? undefined, extraArgsJson: exactJson(extraArgsSource ?? '') };
  const refuse = (fault: string) => invalidField('extraArgsJson', `extraArgsJson ${fault}`);
  if (extraArgs != null) throw refuse('and extraArgs were both given. Give only one of them.');
  const [fault, parsed] = attempt((): unknown => JSON.parse(extraArgsJson));
  if (fault) throw refuse(`is not valid JSON: ${messageOf(fault)}`);
  if (!isObject(parsed)) throw refuse('must hold a JSON object, such as {"force":true}.');
  if (nestsTooDeep(parsed)) throw refuse(`nests more than ${MAX_NESTING} levels deep. Flatten it.`);
  return { extraArgs: parsed, extraArgsJson: exactJson(extraArgsJson) };
}
