import {
  finding,
  logListKey,
  projectFinding,
  SECOND,
  type DoctorReport,
  type Finding,
  type Project,
} from '@bls/protocol';
import { uniqBy } from 'es-toolkit';
import { may, requireAccess, type Caller } from '../../access/index.js';
import { inParallel } from '../../concurrency/index.js';
import { Refusal } from '../../refusal/index.js';
import { leftOutFindings } from '../ingest/left-out.js';
import type { IngestReplicas, LeftOutLines } from '../ingest/ports.js';
import { DEFAULT_ROUTING } from '../ingest/routing.js';
import { DEFAULT_LOG_AGE } from '../policy.js';
import { SearchBudget } from '../query/search-budget.js';
import type { LineLookup } from '../record-ports.js';
import { damagedLinesIn, linesIn, type BlockDirectory } from '../storage/blocks/block-reader.js';
import type { StorageHealth } from '../storage/health/storage-health.js';
import type { StorageParts } from '../storage/parts.js';
import { runsBackwards } from '../storage/push-order.js';
import { nearKeyFinder } from './near-keys.js';
import { indexedFindings, listFindings } from './storage-findings.js';

const SAMPLED_LINES = 50;
/** For each check whose cost grows with Redis: reading lines, reading one project's blocks, and scanning the keys. */
const TIME_FOR_A_CHECK = 3 * SECOND;
/** The report on all projects is asked for often. */
const TIME_FOR_ALL_BLOCKS = SECOND / 4;

interface LogDoctorParts extends StorageParts {
  ingestReplicas: IngestReplicas;
  health: StorageHealth;
  leftOut: LeftOutLines;
  lookup: LineLookup;

  /** The projects that the registry knows. */
  registered: () => Promise<Pick<Project, 'projectName' | 'instances' | 'kubernetes'>[]>;
  /** The checks of other features. `isAsked` says whether the report covers a project. */
  otherChecks: ((caller: Caller, only: string | undefined, isAsked: IsAsked) => Promise<Finding[]>)[];
}

type IsAsked = (project: string) => boolean;

/** Answers "why are there no logs?". */
export class LogDoctor {
  constructor(private readonly parts: LogDoctorParts) {}

  async report(caller: Caller, only: string | undefined): Promise<DoctorReport> {
    if (only !== undefined) requireAccess(caller, 'doctor:read', only);
    const visible = (name: string) => may(caller, 'doctor:read', name);
    const isAsked = (name: string) => (only === undefined ? visible(name) : name === only);
    const { catalog, leftOut, otherChecks } = this.parts;
    const checks = [
      async () => this.examineStored(only === undefined ? (await catalog.names()).filter(visible) : [only]),
      () => this.examineRegistered(isAsked, visible),
      () => leftOutFindings(leftOut, isAsked),
      () => this.examineHealth(isAsked),
      () => this.examineRouting(isAsked),
      ...otherChecks.map((check) => () => check(caller, only, isAsked)),
    ];
    const findings = (await Promise.all(checks.map(orWhyNot))).flat();
    return { findings: uniqBy(findings, (each) => JSON.stringify(each)) };
  }

  private examineHealth(isAsked: IsAsked): Finding[] {
    const { failure, intake } = this.parts.health;
    if (failure) throw failure;
    return intake.withoutRoom
      .filter(isAsked)
      .map((name) => projectFinding('error', 'log-too-many-projects', name));
  }

  private async examineRegistered(isAsked: IsAsked, visible: IsAsked): Promise<Finding[]> {
    const asked = (await this.parts.registered()).filter(({ projectName }) => isAsked(projectName));
    const names = (podsOnly: boolean) =>
      asked.flatMap((each) => (hasOnlyPods(each) === podsOnly ? each.projectName : []));
    const [pods, logging] = [names(true), new Set(await this.parts.catalog.names())];
    // Many pods print nothing, so only a lack of lines from all of them is worth a word.
    const arePodsSilent = pods.length > 0 && !pods.some((name) => logging.has(name));
    const silent = await this.examineSilent(names(false), visible);
    return arePodsSilent ? [...silent, finding('warning', 'pod-logs-missing', pods)] : silent;
  }

  private async examineRouting(isAsked: IsAsked): Promise<Finding[]> {
    const { reader, catalog } = this.parts;
    const { defaultProject } = catalog;
    if (!isAsked(defaultProject)) return [];
    if (await catalog.isFull()) return [projectFinding('warning', 'log-unrouted:full', defaultProject)];
    const directory = await reader.directory(defaultProject);
    const lines = linesIn(directory) + directory.listed + directory.staged;
    // An operator who has named the default project expects lines there.
    const isExpected = lines === 0 || defaultProject !== DEFAULT_ROUTING.defaultProject;
    return isExpected ? [] : [projectFinding('warning', 'log-unrouted', defaultProject, lines)];
  }

  private async examineStored(names: readonly string[]): Promise<Finding[]> {
    const { ingestReplicas, clock } = this.parts;
    const hasIntake = await ingestReplicas.anyRunning();
    const forBlocks = new SearchBudget(clock, names.length === 1 ? TIME_FOR_A_CHECK : TIME_FOR_ALL_BLOCKS);
    const directories = await inParallel(names, (project) => this.verified(project, forBlocks));
    const budget = new SearchBudget(clock, TIME_FOR_A_CHECK);
    const findings = await inParallel(directories, (each) => this.examineProject(each, hasIntake, budget));
    const readable = directories.filter((each) => holdsLines(each) && damagedLinesIn(each) === 0);
    return [finding('ok', 'log-keys', readable.length), ...findings.flat()];
  }

  /** Reads the blocks that are marked as damaged, and as many of the newest as there is time for. */
  private async verified(project: string, budget: SearchBudget): Promise<BlockDirectory> {
    const { reader } = this.parts;
    const directory = await reader.directory(project);

    let isVerified = false;
    for (const block of directory.blocks.toReversed()) {
      if (budget.spent && !directory.damaged.includes(block.id)) continue;
      await reader.verify(directory, block);
      isVerified = true;
    }
    return isVerified ? reader.directory(project) : directory;
  }

  private async examineProject(directory: BlockDirectory, hasIntake: boolean, budget: SearchBudget) {
    const { policies, health, lookup } = this.parts;
    const { project, problem, listed, staged, openEntries, removed, trimmedAt, now } = directory;
    if (problem) return [projectFinding('error', 'log-key-type', project, problem.message)];
    const policy = policies(project);
    const { storage, push, maxAge } = policy;
    const waiting = listed + staged + openEntries;
    const sample = budget.spent ? [] : await lookup.recent(project, SAMPLED_LINES);
    const damaged = damagedLinesIn(directory);
    const { stalled } = health.intake;
    return [
      hasIntake &&
        waiting > 0 &&
        stalled.has(project) &&
        projectFinding('error', 'log-intake-stalled', project, waiting, stalled.get(project)),
      damaged > 0 && projectFinding('error', 'log-blocks-damaged', project, damaged),
      ...(storage === 'list'
        ? listFindings(directory, policy, sample)
        : indexedFindings(directory, policy, hasIntake)),
      waiting > health.parts.queueLimit && projectFinding('warning', 'log-queue-length', project, waiting),
      removed.memory > 0 && projectFinding('warning', 'log-memory-pressure', project, removed.memory),
      trimmedAt > now - (maxAge ?? DEFAULT_LOG_AGE) &&
        projectFinding('warning', 'log-trimmed-before-intake', project, trimmedAt),
      runsBackwards(sample) &&
        projectFinding('warning', 'log-push-order', project, push === 'rpush' ? 'lpush' : 'rpush'),
    ].filter((found) => found !== false);
  }

  private async examineSilent(names: readonly string[], visible: IsAsked) {
    const { reader, catalog, clock } = this.parts;
    const directories = await inParallel(names, (project) => reader.directory(project));
    // The catalog may not have found such a key yet.
    const wrongKeys = directories.flatMap(({ project, problem }) =>
      problem ? projectFinding('error', 'log-key-type', project, problem.message) : [],
    );
    const silent = directories
      .filter((directory) => !holdsLines(directory) && !directory.problem)
      .map(({ project }) => project);
    if (silent.length === 0) return wrongKeys;

    const projectMeantBy = nearKeyFinder(silent);
    const logging = await catalog.names();
    const hidden = new Set(logging.filter((name) => !visible(name)).map(logListKey));
    const nearKeys = new Map<string | undefined, string>();
    const consider = (keys: string[]) =>
      keys.forEach((key) => hidden.has(key) || nearKeys.set(projectMeantBy(key), key));
    // Intake empties the list of a misspelt name too, so its key is seldom there to be found.
    consider(logging.map(logListKey));
    const budget = new SearchBudget(clock, TIME_FOR_A_CHECK);
    for await (const keys of catalog.foreignKeys()) {
      consider(keys);
      if (budget.spent) break;
    }
    const databases = await catalog.databasesOf(silent);
    const causes = silent.map((project) => {
      const [key, database] = [nearKeys.get(project), databases.get(project)];
      if (database !== undefined) return projectFinding('error', 'log-other-database', project, database);
      return key === undefined
        ? projectFinding('warning', 'log-key-missing', project)
        : projectFinding('error', 'log-key-near-miss', project, key);
    });
    return [...wrongKeys, ...causes];
  }
}

function holdsLines({ blocks, listed, staged, openEntries }: BlockDirectory): boolean {
  return blocks.length + listed + staged + openEntries > 0;
}

function hasOnlyPods({ kubernetes, instances }: Pick<Project, 'instances' | 'kubernetes'>): boolean {
  return kubernetes !== undefined && instances.every(({ pod }) => pod && pod.heartbeatId === undefined);
}

async function orWhyNot(check: () => Finding[] | Promise<Finding[]>): Promise<Finding[]> {
  try {
    return await check();
  } catch (error) {
    if (error instanceof Refusal && error.kind === 'unavailable')
      return [{ ...finding('error', 'logs-unchecked', error.message), check: error.code }];
    throw error;
  }
}
