import type { LogOnlyProjects, Project, ProjectChanges, ProjectsSeen, ProjectStatus } from '@bls/protocol';

export type LogOnlyProject = LogOnlyProjects['projects'][number];
export type ListedProject = Project | LogOnlyProject;
export type ListedStatus = ProjectStatus | 'unknown' | 'no-heartbeat';

export function listedStatus(project: ListedProject): ListedStatus {
  if (!('status' in project)) return 'no-heartbeat';
  return project.stale ? 'unknown' : project.status;
}

export function isDown(project: Project): boolean {
  return ['offline', 'degraded'].includes(listedStatus(project));
}

/** The two lists are read at different moments, so a project that has just sent a heartbeat can be in both. */
export function withLogOnly(projects: Project[], logOnly: LogOnlyProject[]): ListedProject[] {
  const known = new Set(projects.map(({ projectName }) => projectName));
  return [...projects, ...logOnly.filter(({ projectName }) => !known.has(projectName))];
}

const URGENCY = { offline: 0, degraded: 1, unknown: 2, online: 3, idle: 4, 'no-heartbeat': 5 };

/** Problems first, and among them the newest, so that a new outage comes before retired projects. */
export function problemsFirst(projects: readonly Project[]): Project[] {
  const byName = new Intl.Collator(['en', 'zh'], { numeric: true }).compare;
  return projects.toSorted(
    (a, b) =>
      URGENCY[listedStatus(a)] - URGENCY[listedStatus(b)] ||
      (a.status === 'online' ? 0 : b.statusSince - a.statusSince) ||
      byName(a.projectName, b.projectName),
  );
}

export function withChanges(
  projects: Project[],
  { changed, removed }: Pick<ProjectChanges, 'changed' | 'removed'>,
): Project[] {
  const replaced = new Set([...removed, ...changed.map(({ projectName }) => projectName)]);
  return problemsFirst([...projects.filter(({ projectName }) => !replaced.has(projectName)), ...changed]);
}

export function withHeartbeats(projects: Project[], seen: ProjectsSeen['projects']): Project[] {
  const times = new Map(seen.map((beat) => [beat.projectName, beat]));
  return projects.map((project) =>
    times.has(project.projectName) ? { ...project, ...times.get(project.projectName) } : project,
  );
}

export function labelsOf({ labels }: ListedProject): string[] {
  return Object.entries(labels).map(([name, value]) => `${name}=${value}`);
}

const nameOf = (label: string) => label.split('=')[0];

export function onlineInstances(project: Project | undefined): Project['instances'] {
  return project?.instances.filter(({ status }) => status === 'online') ?? [];
}

/**
 * Every word of `search` must occur; a word that is a whole label of some project matches only that label.
 * Of `labels`, any value of one name will do, and every name must match.
 */
export function matching(projects: ListedProject[], search: string, labels: string[]): ListedProject[] {
  const terms = search.toLowerCase().split(/\s+/).filter(Boolean);
  const wholeLabels = new Set(projects.flatMap(labelsOf).map((label) => label.toLowerCase()));
  const choices = labels.map((label) => labels.filter((other) => nameOf(other) === nameOf(label)));
  return projects.filter((project) => {
    const own = labelsOf(project);
    if (!choices.every((values) => values.some((label) => own.includes(label)))) return false;
    if (terms.length === 0) return true;
    const instances = ('instances' in project ? project.instances : []).flatMap(
      ({ instanceId, apiBaseUrl, version }) => [instanceId, apiBaseUrl, version],
    );
    const text = [project.projectName, ...own, ...instances].join('\n').toLowerCase();
    return terms.every((term) =>
      wholeLabels.has(term) ? own.some((label) => label.toLowerCase() === term) : text.includes(term),
    );
  });
}
