import type { Project, ProjectList, ProjectsQuery } from '@bls/protocol';
import { uniq, compact } from 'es-toolkit';
import { inScope } from '../../access/index.js';
import { invalidField } from '../../refusal/index.js';
import { groupedBy } from '../../text/index.js';
import type { SnapshotVersion } from './project-snapshot.js';

export type ProjectFilter = Pick<ProjectsQuery, 'status' | 'q' | 'label'> & { name?: readonly string[] };

type Described = Pick<Project, 'projectName' | 'labels'> & Partial<Pick<Project, 'instances' | 'status'>>;

export function selectProjects(version: SnapshotVersion, scope: readonly string[], filter: ProjectFilter) {
  const matches = projectMatcher(scope, filter);
  const names = filter.name ? uniq(filter.name).sort() : version.names;
  return compact(names.map((name) => version.byName.get(name))).filter(({ project }) => matches(project));
}

export function projectMatcher(scope: readonly string[], { name, status, q, label = [] }: ProjectFilter) {
  const text = q?.trim().toLowerCase();
  // A project must have one of the wanted values of each label's name.
  const wanted = [...groupedBy(label.map(wantedLabel), (one) => one.split('=')[0]).values()];
  return (project: Described) =>
    inScope(scope, project.projectName) &&
    (!name || name.includes(project.projectName)) &&
    (!status || status.some((one) => one === project.status)) &&
    wanted.every((alternatives) => labelTexts(project).some((own) => alternatives.includes(own))) &&
    (!text || searchedTexts(project).some((own) => own?.toLowerCase().includes(text)));
}

function wantedLabel(written: string): string {
  const label = written
    .trim()
    .replace(/\s*=\s*/, '=')
    .toLowerCase();
  if (label.indexOf('=') > 0) return label;
  throw invalidField('label', 'label must be a name, "=" and a value, such as team=payments.');
}

function labelTexts({ labels }: Described): string[] {
  return Object.entries(labels).map(([name, value]) => `${name}=${value.trim()}`.toLowerCase());
}

function searchedTexts(project: Described) {
  const ofInstances = project.instances?.flatMap((each) => [each.instanceId, each.apiBaseUrl, each.version]);
  return [project.projectName, ...labelTexts(project), ...(ofInstances ?? [])];
}

/** A cursor is the last name of its page in hex, so a project that comes or goes moves no other to a wrong page. */
export function projectPage(
  version: SnapshotVersion,
  scope: readonly string[],
  query: ProjectFilter & { limit: number; cursor?: string },
): ProjectList {
  const selected = selectProjects(version, scope, query).map(({ project }) => project);
  if (!/^([0-9a-f]{2})*$/.test(query.cursor ?? ''))
    throw invalidField('cursor', 'cursor must be the nextCursor of an earlier answer, unchanged.');
  const after = Buffer.from(query.cursor ?? '', 'hex').toString();
  const rest = selected.filter(({ projectName }) => projectName > after);
  const last = rest.length > query.limit ? rest[query.limit - 1] : undefined;
  return {
    projects: rest.slice(0, query.limit),
    total: selected.length,
    rejected: rejectedWithin(version, scope),
    nextCursor: last ? Buffer.from(last.projectName).toString('hex') : null,
    asOf: version.asOf,
    stale: version.stale,
  };
}

export function rejectedWithin(version: SnapshotVersion, scope: readonly string[]): number {
  return scope.includes('*') ? version.rejected : 0;
}
