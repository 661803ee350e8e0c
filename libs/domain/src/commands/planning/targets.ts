import type { Project, ProjectInstance } from '@bls/protocol';
import { Refusal } from '../../refusal/index.js';
import { groupedBy } from '../../text/index.js';
import { describeDuration, type Millis } from '../../time/index.js';
import { listNames, onlineInstances, type Target } from '../state/instances.js';
import type { ValidatedCommand } from './validated-command.js';

const MAX_TARGETS = 1000;
const NAME_A_PORT = 'A pod needs a container port, or the annotation bls-console/port.';

/** Refuses, with the reason, a project that is unknown or has no instance online. */
export function requireOnline(projectName: string, project: Project | null, now: Millis): Project {
  if (!project) {
    const message = `No project is named ${JSON.stringify(projectName)}. Names are exact; GET /api/projects lists them.`;
    throw new Refusal('not-found', 'unknown-project', message, { field: 'projectName' });
  }
  if (onlineInstances(project).length > 0) return project;
  throw new Refusal('conflict', 'project-offline', `${projectName} is offline: ${lastHeard(project, now)}`);
}

/** Chooses the targets of a command. Instances that share a URL are one target. */
export function chooseTargets(
  project: Project,
  request: ValidatedCommand,
  now: Millis,
  preferred: (target: Target) => boolean,
): Target[] {
  const freshestFirst = onlineInstances(project).sort((a, b) => b.lastSeenAt - a.lastSeenAt);
  const targets = toRetry(byUrl(freshestFirst), request.only);
  if (request.instance !== undefined) return [namedTarget(project, request.instance, targets, now)];
  if (targets.length === 0) throw noTarget(request, project);
  if (request.target === 'one') return [...targets.filter(preferred), ...targets].slice(0, 1);
  if (targets.length > MAX_TARGETS) {
    const message = `${request.projectName} has ${targets.length} targets, and one command goes to ${MAX_TARGETS} at most.`;
    throw new Refusal('unprocessable', 'too-many-targets', message);
  }
  // An order that heartbeats do not shuffle, so the canary of a preview is the canary of the rollout.
  return targets.sort((a, b) => a.apiBaseUrl.localeCompare(b.apiBaseUrl, 'en', { numeric: true }));
}

function toRetry(online: Target[], only: ValidatedCommand['only']): Target[] {
  if (!only || (only.orSuccessor && online.length === 1)) return online;
  const names = new Set(only.names);
  return online.filter(
    ({ apiBaseUrl, instances }) =>
      !only.except.includes(apiBaseUrl) && [apiBaseUrl, ...instances].some((name) => names.has(name)),
  );
}

function byUrl(instances: ProjectInstance[]): Target[] {
  return [...groupedBy(instances, ({ apiBaseUrl }) => apiBaseUrl)].flatMap(([apiBaseUrl, own]) => {
    if (apiBaseUrl === null) return [];
    const podUids = own.flatMap(({ pod }) => pod?.uid ?? []);
    return {
      apiBaseUrl,
      instances: own.map((each) => each.instanceId),
      ...(podUids.length > 0 && { podUids }),
    };
  });
}

function namedTarget(project: Project, name: string, targets: Target[], now: Millis): Target {
  const { projectName, instances } = project;
  const url = (URL.canParse(name) ? new URL(name).href : name).replace(/\/$/, '');
  const named =
    instances.find(({ instanceId }) => instanceId === name) ??
    instances.find(({ apiBaseUrl }) => apiBaseUrl === name || apiBaseUrl === url);
  if (!named) {
    const online = listNames(targets.flatMap((target) => target.instances)) || 'none';
    const message = `${projectName} has no instance ${JSON.stringify(name)}. These take commands: ${online}.`;
    throw new Refusal('not-found', 'unknown-instance', message, { field: 'instance' });
  }
  const conflict = (code: string, fault: string) =>
    new Refusal('conflict', code, `${name} of ${projectName} ${fault}`);
  if (named.status !== 'online') throw conflict('instance-offline', `is offline: ${lastHeard(named, now)}`);
  const target = targets.find(({ apiBaseUrl }) => apiBaseUrl === named.apiBaseUrl);
  if (target) return target;
  const fault = named.pod ? `has no address. ${NAME_A_PORT}` : 'gives no apiBaseUrl in its heartbeats.';
  throw conflict('no-address', fault);
}

function noTarget({ projectName, only }: ValidatedCommand, { kubernetes }: Project): Refusal {
  if (only) {
    const message = `None of the targets to try again is online: ${listNames(only.names)}.`;
    return new Refusal('conflict', 'instance-offline', message);
  }
  const message = `No online instance of ${projectName} gives an apiBaseUrl.`;
  return new Refusal('conflict', 'no-address', kubernetes ? `${message} ${NAME_A_PORT}` : message);
}

function lastHeard(offline: Project | ProjectInstance, now: Millis): string {
  if ('instances' in offline ? offline.kubernetes : offline.pod) return 'Kubernetes reports no Ready pod';
  const { lastSeenAt, apiBaseUrl } = offline;
  const ago = describeDuration(Math.max(now - lastSeenAt, 0));
  return `last heartbeat ${ago} ago${apiBaseUrl === null ? '' : ` from ${apiBaseUrl}`}`;
}
