import type {
  Command,
  CommandCatalog,
  CommandPreview,
  Rollout,
  RolloutBatch,
  RolloutPlan,
  TargetResult,
} from '@bls/protocol';
import { pick } from 'es-toolkit';
import { requireAccess, type Caller } from '../../access/index.js';
import { ifRefused, Refusal } from '../../refusal/index.js';
import { MINUTE, SECOND, type Millis } from '../../time/index.js';
import { commandUrl } from '../addresses/api-name.js';
import { newEntryId, type AuditRecord } from '../audit/audit-store.js';
import { joinArguments } from '../catalog/argument-text.js';
import { checkCatalog, commandCatalog, httpRequestOf, withPodRules } from '../catalog/catalog.js';
import type { CommandPorts, CommandRules } from '../ports.js';
import { requesterIdOf, awaitApproval } from '../state/approval.js';
import {
  initialReach,
  onlineInstances,
  requireKnownPods,
  secretHeaderFault,
  type Target,
} from '../state/instances.js';
import { secretHeaders } from '../state/outgoing-request.js';
import { previewOf, requireAsPreviewed, wasPreviewed } from './preview.js';
import { chooseTargets, requireOnline } from './targets.js';
import {
  validateCommand,
  type CommandRequest,
  type Requester,
  type ValidatedCommand,
} from './validated-command.js';

const DEFAULT_BATCHES = 4;

/** Works out what a request would do, or why it cannot be done. It stores and sends nothing. */
export class CommandPlanner {
  constructor(private readonly parts: CommandPorts & { approvalExpiry: Millis }) {}

  async catalog(caller: Caller, projectName: string): Promise<CommandCatalog> {
    requireAccess(caller, 'commands:read', projectName);
    const rules = this.parts.rulesOf(projectName);
    // The catalog can be read without the registry. No command can be sent without it.
    const found = rules.catalogOnly === undefined ? this.parts.directory.find(projectName) : null;
    const project = await found?.catch(ifRefused(() => null));
    return commandCatalog(caller, projectName, withPodRules(rules, project ?? null));
  }

  async plan(requester: Requester, asked: ValidatedCommand): Promise<Omit<AuditRecord<Command>, 'revision'>> {
    const { rulesOf, directory, transport, timer } = this.parts;
    const rules = rulesOf(asked.projectName);
    const listed = checkCatalog(requester.caller, asked, rules);
    const request = { ...asked, apiName: listed?.apiName ?? asked.apiName };
    const http = httpRequestOf(listed, request.args);
    transport.checkCredentials(rules);
    secretHeaders(listed);

    const found = requireKnownPods(await directory.find(request.projectName), rules);
    checkCatalog(requester.caller, asked, withPodRules(rules, found));
    const project = requireOnline(request.projectName, found, timer.now());
    const targets = chooseTargets(project, request, timer.now(), (target) =>
      wasPreviewed(target, request.previewDigest),
    );
    const check = async (target: Target): Promise<TargetResult> => {
      const url = commandUrl(target.apiBaseUrl, request.apiName);
      const message = url
        ? ((await transport.checkAddress(url, rules.policy)) ??
          secretHeaderFault(listed, target, project, rules))
        : `${target.apiBaseUrl} is no HTTP address.`;
      const refused =
        message !== null && ({ status: 'failed', outcome: 'address-not-allowed', message } as const);
      return { ...target, status: 'pending', httpStatus: null, body: null, ...refused };
    };
    const results = await Promise.all(targets.map(check));
    if (results.every(({ status }) => status === 'failed'))
      throw new Refusal('forbidden', 'address-not-allowed', results[0]?.message ?? '');

    const planned: Command = {
      ...this.newEntry(requester, request),
      http,
      results,
      reach: initialReach(project, targets),
      ...(request.target === 'rolling' && planRollout(results, rules.rollout, request.rollout)),
    };
    const entry = listed?.approval ? awaitApproval(planned, listed.role, this.parts.approvalExpiry) : planned;
    requireAsPreviewed(entry, request.previewDigest);
    return { entry, roster: onlineInstances(project).map(({ instanceId }) => instanceId) };
  }

  async preview(requester: Requester, request: CommandRequest): Promise<CommandPreview> {
    requireAccess(requester.caller, 'commands:send', request.projectName);
    const { entry } = await this.plan(requester, validateCommand(request));
    return previewOf(entry, this.parts.rulesOf(entry.projectName));
  }

  /** The entry for a request before anything is known of its targets; also what a refused one leaves. */
  newEntry({ caller, requestId }: Requester, request: CommandRequest): Command {
    const createdAt = this.parts.timer.now();
    return {
      commandId: newEntryId(createdAt, this.parts.ids),
      kind: 'command',
      status: 'running',
      ...pick(request, ['projectName', 'apiName', 'retryOf', 'writtenBy']),
      args: request.args ?? [],
      argsText: request.argsText ?? joinArguments(request.args ?? []),
      extraArgs: request.extraArgs ?? undefined,
      extraArgsJson: request.extraArgsJson ?? undefined,
      target: request.target ?? 'one',
      instance: request.instance ?? undefined,
      requestedBy: caller.name,
      requesterId: requesterIdOf(caller),
      requestId,
      reason: request.reason ?? undefined,
      createdAt,
      results: [],
      reach: initialReach(null, []),
      events: [],
    };
  }
}

/** Puts one canary first, and the other targets that can be sent to in batches. */
function planRollout(
  targets: readonly TargetResult[],
  configured: CommandRules['rollout'],
  asked: CommandRequest['rollout'],
): { results: TargetResult[]; rollout: Rollout } {
  const afterCanary = targets.filter(({ status }) => status === 'pending').length - 1;
  const plan: RolloutPlan = {
    batchSize:
      asked?.batchSize ?? configured.batchSize ?? Math.max(Math.ceil(afterCanary / DEFAULT_BATCHES), 1),
    soakMs: asked?.soak ?? configured.soak ?? 30 * SECOND,
    heartbeatWaitMs: configured.heartbeatWait ?? MINUTE,
    baselineMs: configured.baseline ?? 5 * MINUTE,
    errorFactor: configured.errorFactor ?? 2,
    minErrors: configured.minErrors ?? 5,
    requireTraffic: configured.requireTraffic ?? false,
    ...((asked?.haltOnNewError || configured.haltOnNewError) && { haltOnNewError: true }),
  };
  let position = 0;
  const results = targets.map((target) =>
    target.status === 'pending' ? { ...target, batch: Math.ceil(position++ / plan.batchSize) } : target,
  );
  const length = 1 + Math.ceil(afterCanary / plan.batchSize);
  const batches = Array.from({ length }, (): RolloutBatch => ({ state: 'pending' }));
  return { results, rollout: { state: 'running', plan, batches } };
}
