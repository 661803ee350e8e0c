import { describeDuration } from '@bls/domain';
import {
  expectedInstances,
  PROJECT_STATUSES,
  type InstancePod,
  type Project,
  type ProjectList,
  type ProjectsQuery,
} from '@bls/protocol';
import { clientCommand, repeated, someOf } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { EXIT } from '../exit-codes.js';
import { paintState } from '../terminal/colour.js';
import { inert } from '../terminal/inert-text.js';
import { localTime } from '../terminal/local-time.js';
import { print, printJson, remark } from '../terminal/output.js';
import { table } from '../terminal/table.js';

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

  if (options.json) await printJson(list);
  else if (found.length > 0) await print((options.instances ? instanceTable : projectTable)(list));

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

function projectTable({ projects, logOnly, asOf }: ProjectList): string {
  const hasWorkloads = projects.some(({ kubernetes }) => kubernetes?.workloads);
  const rows = projects.map((project) => {
    const { projectName, status, stale, silence, flapping, instances, lastSeenAt, labels } = project;
    return [
      inert(projectName),
      (stale ? `${status}, stale` : paintState(status)) +
        (flapping ? ', flapping' : '') +
        (silence ? ', silenced' : ''),
      `${instances.filter((one) => one.status === 'online').length}/${expectedInstances(project)}`,
      ago(asOf - lastSeenAt),
      labelList(labels),
      ...(hasWorkloads ? [inert(workloadNotes(project))] : []),
    ];
  });
  for (const { projectName, labels } of logOnly?.projects ?? [])
    rows.push([inert(projectName), 'no heartbeat', '', '', labelList(labels)]);
  return table(
    ['NAME', 'STATUS', 'ONLINE', 'LAST SEEN', 'LABELS', ...(hasWorkloads ? ['WORKLOADS'] : [])],
    rows,
  );
}

/** Only the workloads that are down or changing. */
function workloadNotes({ kubernetes }: Project): string {
  const notable = kubernetes?.workloads?.filter(({ reasons, activity }) => reasons ?? activity) ?? [];
  return notable
    .map(({ namespace, name, ready, wanted, activity, reasons = [] }) =>
      [`${namespace}/${name} ${ready}/${wanted}`, activity, ...reasons].filter(Boolean).join(', '),
    )
    .join('; ');
}

function podReason(
  { reason, lastExit, exits, limits, message, warnings }: InstancePod,
  isReady: boolean,
): string {
  const exit = exits?.at(-1);
  const limit = lastExit === 'OOMKilled' && limits?.memory && `memory limit ${limits.memory}`;
  const words = !isReady && (message ?? warnings?.at(-1)?.message);
  return [reason, lastExit !== reason && lastExit, exit && `exit code ${exit.exitCode}`, limit, words]
    .filter(Boolean)
    .join(', ');
}

function instanceTable({ projects, logOnly, asOf }: ProjectList): string {
  const hasPods = projects.some(({ kubernetes }) => kubernetes);
  const rows = projects.flatMap(({ projectName, instances, stale }) =>
    instances.map(({ instanceId, status, stopped, lastSeenAt, version, apiBaseUrl, pod }) => [
      inert(projectName),
      inert(instanceId),
      stale
        ? `${status}, stale`
        : paintState(status, stopped ? 'stopped' : pod && status === 'offline' ? 'not ready' : status),
      ago(asOf - lastSeenAt),
      inert(version ?? ''),
      inert(apiBaseUrl ?? ''),
      ...(pod ? [String(pod.restarts), inert(podReason(pod, status === 'online'))] : []),
    ]),
  );
  for (const { projectName } of logOnly?.projects ?? [])
    rows.push([inert(projectName), '', 'no heartbeat', '', '', '']);
  return table(
    ['NAME', 'INSTANCE', 'STATUS', 'LAST SEEN', 'VERSION', 'URL', ...(hasPods ? ['RESTARTS', 'REASON'] : [])],
    rows,
  );
}

function labelList(labels: Project['labels']): string {
  return inert(
    Object.entries(labels)
      .map((label) => label.join('='))
      .join(','),
  );
}

function ago(length: number): string {
  return length < 1000 ? 'now' : `${describeDuration(length)} ago`;
}
