import { describeDuration } from '@bls/domain';
import {
  expectedInstances,
  PROJECT_STATUSES,
  type InstancePod,
  type Project,
  type ProjectList,
  type ProjectsQuery,
  type ProjectWorkload,
} from '@bls/protocol';
import { clientCommand, ConsoleClient, repeated, someOf } from '../client/index.js';
import { EXIT, localTime, printAnswer, remark, type Rows } from '../terminal/index.js';

export const projectsCommand = clientCommand('projects', 'show who is online')
  .argument('[project...]', 'only these projects; one that is not found exits 1')
  .option('--status <status>', PROJECT_STATUSES.join(', '), someOf(PROJECT_STATUSES))
  .option('-q, --query <text>', 'text in a name, URL, version or label')
  .option('--label <name=value>', 'an exact label; may repeat', repeated)
  .option('--log-only', 'also list projects that send logs and no heartbeat')
  .option('-i, --instances', 'a row for each instance');

projectsCommand.action(async (names, options) => {
  const { status, query: q, label, logOnly } = options;
  const query = { name: names, status, q, label, logOnly, stale: true };
  const list = await allPages(new ConsoleClient(options), query);
  const found = [...list.projects, ...(list.logOnly?.projects ?? [])];
  const missing = names.filter((name) => !found.some(({ projectName }) => projectName === name));
  const stale = list.projects.filter((project) => project.stale).length;
  if (list.stale || stale > 0 || list.logOnly?.error) process.exitCode = EXIT.unavailable;
  else if (missing.length > 0) process.exitCode = EXIT.failed;

  await printAnswer(options.json, list, (options.instances ? instanceRows : projectRows)(list));

  if (list.stale) remark(`Heartbeats cannot be read just now. This is the state at ${localTime(list.asOf)}.`);
  if (stale > 0)
    remark(
      'Pods cannot be watched just now, so a stale status is the last known. "bls-console doctor" says why.',
    );
  if (list.logOnly?.error) remark(`Projects that only send logs are left out. ${list.logOnly.error}`);
  if (missing.length > 0) remark(`Not found: ${missing.join(', ')}. "bls-console doctor" may say why.`);
  else if (found.length === 0) remark('No projects found. "bls-console doctor" may say why.');
});

async function allPages(client: ConsoleClient, query: ProjectsQuery): Promise<ProjectList> {
  const projects: Project[] = [];
  for (let cursor: string | undefined; ;) {
    const page = await client.get<ProjectList>('/api/projects', { ...query, cursor });
    projects.push(...page.projects);
    if (page.nextCursor === null) return { ...page, projects };
    cursor = page.nextCursor;
  }
}

function projectRows({ projects, logOnly, asOf, stale: isBlind }: ProjectList): Rows {
  const rows = projects.map((project) => {
    const { projectName, status, stale, silence, flapping, instances, lastSeenAt, labels } = project;
    return {
      NAME: projectName,
      STATUS: parts(status, (isBlind || stale) && 'stale', flapping && 'flapping', silence && 'silenced'),
      ONLINE: `${instances.filter((one) => one.status === 'online').length}/${expectedInstances(project)}`,
      'LAST SEEN': ago(asOf - lastSeenAt),
      LABELS: labelList(labels),
      WORKLOADS: project.kubernetes?.workloads?.flatMap(workloadNote).join('; '),
    };
  });
  const others = logOnly?.projects.map(({ projectName: NAME, labels }) => ({
    NAME,
    STATUS: 'no heartbeat',
    LABELS: labelList(labels),
  }));
  return [...rows, ...(others ?? [])];
}

/** Only the workloads that are down or changing. */
function workloadNote({ namespace, name, ready, wanted, activity, reasons }: ProjectWorkload): string[] {
  return (reasons ?? activity)
    ? [parts(`${namespace}/${name} ${ready}/${wanted}`, activity, ...(reasons ?? []))]
    : [];
}

function podReason({ reason, lastExit, exits, limits, message, warnings }: InstancePod, isReady: boolean) {
  const exit = exits?.at(-1);
  const limit = lastExit === 'OOMKilled' && limits?.memory && `memory limit ${limits.memory}`;
  const words = !isReady && (message ?? warnings?.at(-1)?.message);
  return parts(reason, lastExit !== reason && lastExit, exit && `exit code ${exit.exitCode}`, limit, words);
}

function instanceRows({ projects, logOnly, asOf, stale: isBlind }: ProjectList): Rows {
  const rows = projects.flatMap(({ projectName, instances, stale }) =>
    instances.map(({ instanceId, status, stopped, lastSeenAt, version, apiBaseUrl, pod }) => ({
      NAME: projectName,
      INSTANCE: instanceId,
      STATUS: parts(
        stopped ? 'stopped' : pod && status === 'offline' ? 'not ready' : status,
        (isBlind || stale) && 'stale',
      ),
      'LAST SEEN': ago(asOf - lastSeenAt),
      VERSION: version ?? '',
      URL: apiBaseUrl ?? '',
      RESTARTS: pod?.restarts,
      REASON: pod && podReason(pod, status === 'online'),
    })),
  );
  const others = logOnly?.projects.map(({ projectName }) => ({ NAME: projectName, STATUS: 'no heartbeat' }));
  return [...rows, ...(others ?? [])];
}

function parts(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join(', ');
}

function labelList(labels: Project['labels']): string {
  return Object.entries(labels)
    .map((label) => label.join('='))
    .join(',');
}

function ago(length: number): string {
  return length < 1000 ? 'now' : `${describeDuration(length)} ago`;
}
