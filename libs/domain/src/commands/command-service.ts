import type { Command } from '@bls/protocol';
import { pick } from 'es-toolkit';
import { requireAccess, type RateLimiter } from '../access/index.js';
import { invalidField, Refusal } from '../refusal/index.js';
import { digestOf } from '../text/index.js';
import { MINUTE } from '../time/index.js';
import type { AuditRecord, FirstUse, KeyUse } from './audit/audit-store.js';
import { requireSameRequest } from './catalog/catalog.js';
import type { CommandPlanner } from './planning/command-planner.js';
import {
  validateCommand,
  type CommandRequest,
  type Requester,
  type ValidatedCommand,
} from './planning/validated-command.js';
import { wroteArguments } from './state/approval.js';
import type { CommandParts } from './sending/command-dispatcher.js';
import { markRetried, retryTargets } from './state/retry.js';

const MAX_KEY_LENGTH = 255;

export interface CommandServiceParts extends CommandParts {
  planner: CommandPlanner;
  rateLimiter: RateLimiter;
  /** Commands a minute, for each caller. */
  rateLimit: number;
}

/** Accepts commands. Each request is stored in the audit trail before anything is sent. */
export class CommandService {
  constructor(private readonly parts: CommandServiceParts) {}

  async send(requester: Requester, request: CommandRequest): Promise<Command> {
    const { dispatcher } = this.parts;
    const accepted = await this.accept(requester, request).catch(async (error: unknown) => {
      throw error instanceof Refusal ? await this.refuse(requester, request, error) : error;
    });
    if ('commandId' in accepted) return this.firstResult(requester, accepted);
    await this.markFirstTry(accepted.entry);
    if (accepted.entry.status !== 'running') return accepted.entry;
    return dispatcher.start(accepted).catch((error: unknown) => {
      throw error instanceof Refusal ? withCommandId(accepted.entry, error) : error;
    });
  }

  /** A new command to the targets of an old one that did not succeed. It passes every check again. */
  async retry(requester: Requester, commandId: string, reason: string | undefined): Promise<Command> {
    const { entry: old } = await this.parts.trail.findCommand(requester.caller, commandId);
    const targets = retryTargets(old);
    requireSameRequest(old, this.parts.rulesOf(old.projectName));
    const plan = old.rollout?.plan;
    return this.send(requester, {
      ...pick(old, ['projectName', 'apiName', 'args', 'argsText', 'extraArgs', 'target', 'instance']),
      extraArgsSource: old.extraArgsJson,
      reason: reason?.trim() || old.reason,
      rollout: plan && { batchSize: plan.batchSize, soak: plan.soakMs, haltOnNewError: plan.haltOnNewError },
      retryOf: commandId,
      writtenBy: wroteArguments(requester.caller, old) ? undefined : (old.writtenBy ?? old.requestedBy),
      // An instance that was named is found by its name again, since it may have a new address.
      only: old.instance === undefined ? targets : undefined,
    });
  }

  /**
   * Stores a refused request, and returns the refusal to throw. Refusals have their own rate limit, so that a
   * looping script cannot push real entries out of the trail. Past that limit they are only logged.
   */
  async refuse(requester: Requester, request: CommandRequest, refusal: Refusal): Promise<Refusal> {
    const { planner, writer, ids, telemetry } = this.parts;
    const { code, message } = refusal;
    const asked = planner.newEntry(requester, request);
    const entry: Command = {
      ...asked,
      status: 'refused',
      finishedAt: asked.createdAt,
      refusal: { code, message },
    };
    try {
      // Another try at a Redis that has just failed would only double the caller's wait.
      if (code === 'redis-unavailable') throw refusal;
      await this.spend('command-refusals', requester);
      await writer.add({ entry, revision: ids.unique() });
      return withCommandId(entry, refusal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      telemetry.recorded(entry);
      return refusal;
    }
  }

  private async accept(requester: Requester, request: CommandRequest) {
    const { planner, dispatcher, writer, store, ids } = this.parts;
    requireAccess(requester.caller, 'commands:send', request.projectName);
    const validated = validateCommand(request);
    const keyUse = this.keyUse(requester, validated);
    // Before any other check: the first result stands even when the project has gone offline since.
    const first = keyUse && (await store.firstUse(keyUse.key));
    if (first) return sameRequest(first, keyUse);

    await this.spend('commands', requester);
    const record = {
      ...(await planner.plan(requester, validated)),
      driver: ids.unique(),
      revision: ids.unique(),
    };
    dispatcher.requireCapacity();
    const earlier = await writer.add(record, keyUse);
    return earlier ? sameRequest(earlier, keyUse) : record;
  }

  /** The retry is stored by now, so it goes ahead even when its first try cannot be marked. */
  private async markFirstTry({ commandId, retryOf }: Command): Promise<void> {
    if (retryOf === undefined) return;
    const { store, writer, telemetry } = this.parts;
    try {
      const first = (await store.read(retryOf)) as AuditRecord<Command> | null;
      if (first)
        await writer.update(first, (record) => ({ ...record, entry: markRetried(record.entry, commandId) }));
    } catch (error) {
      telemetry.failed(`marking ${retryOf} as retried`, error);
    }
  }

  private keyUse({ caller, idempotencyKey }: Requester, validated: ValidatedCommand): KeyUse | undefined {
    if (idempotencyKey === undefined) return undefined;
    // The header's own specification puts the key in quotes, and most clients do not.
    const key = idempotencyKey.trim().replace(/^"(.*)"$/, '$1');
    if (key === '' || key.length > MAX_KEY_LENGTH)
      throw invalidField('Idempotency-Key', `Idempotency-Key must have 1 to ${MAX_KEY_LENGTH} characters.`);
    // A repeat may follow a new preview. The digits count only where parsing loses some, so 1.0 equals 1.
    const digits = /[\d.]{16}/.test(validated.extraArgsJson ?? '') ? validated.extraArgsJson : undefined;
    const request = { ...validated, previewDigest: undefined, extraArgsJson: digits };
    return { key: digestOf([caller.name, key]), fingerprint: digestOf(request) };
  }

  /** A repeat waits for the first request as long as that one's caller does, so both get the same answer. */
  private async firstResult({ caller }: Requester, { commandId }: FirstUse): Promise<Command> {
    const { trail, dispatcher, timer } = this.parts;
    let { entry: command } = await trail.findCommand(caller, commandId);
    const wait = command.createdAt + dispatcher.waitFor(command) - timer.now();
    if (command.status !== 'running' || wait <= 0) return command;

    const over = new AbortController();
    void timer.pause(wait, over.signal).then(() => over.abort());
    try {
      for await (const entry of trail.follow(caller, commandId, over.signal)) command = entry as Command;
    } finally {
      over.abort();
    }
    return command;
  }

  private spend(allowance: string, { caller }: Requester): Promise<void> {
    const { rateLimiter, rateLimit: limit } = this.parts;
    const rate = { bucket: `${allowance}:${caller.name}`, limit, per: MINUTE };
    return rateLimiter.spend(rate, 'COMMAND_RATE_LIMIT');
  }
}

function sameRequest(first: FirstUse, keyUse: KeyUse | undefined): FirstUse {
  if (first.fingerprint === keyUse?.fingerprint) return first;
  const message = `This Idempotency-Key was used for another request, ${first.commandId}. Give a new request a new key.`;
  throw new Refusal('unprocessable', 'idempotency-key-reused', message, { field: 'Idempotency-Key' });
}

function withCommandId({ commandId }: Command, { kind, code, message, details }: Refusal): Refusal {
  return new Refusal(kind, code, message, { ...details, commandId });
}
