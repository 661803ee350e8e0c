import { MAX_TAIL_PROJECTS, type LogGap, type LogTailEvents, type LogTailState } from '@bls/protocol';
import { sumBy } from 'es-toolkit';
import type { Caller } from '../../../access/index.js';
import { invalidField, Refusal } from '../../../refusal/index.js';
import { wireLine } from '../../line/wire-line.js';
import { projectTag } from '../../storage/project-tag.js';
import { logFilter, type LogFilter, type LogSelection } from '../filter/log-filter.js';
import type { PipedLine } from '../pipeline/pipeline.js';
import { BEFORE_ANY_LINE, type Followed, type FoundLine } from '../project-log.js';
import { readBookmarks, writeBookmarks, type Bookmark } from '../search/bookmarks.js';
import { tailBookmark } from '../search/log-page.js';
import type { TailFeed } from './tail-feed.js';
import type { Sending } from './tail-memory.js';

/** Without `event` and `data`, only the viewer's resume point moves. */
export interface TailEvent {
  id: string;
  event?: keyof LogTailEvents;
  data?: string;
}

export interface TailViewer {
  signal: { readonly aborted: boolean };
  /** Resolves when the viewer is ready for more. */
  send(events: readonly TailEvent[]): Promise<void>;
}

interface TailedProject extends Bookmark {
  project: string;
  /** Whether this viewer has read the project before, on this connection. */
  begun?: boolean;
  /** Why its last read failed. */
  failure?: Refusal;
  /** Why it has had no new lines, though the list has changed. */
  obstacle?: Refusal;
}

/** How many polls pass between two looks for new projects, in a tail of all. */
const POLLS_PER_LOOK = 20;

/** Viewers share their lines, so each is serialised once. */
const serialised = new WeakMap<FoundLine, string>();

/** One viewer's tail. It pulls: a slow viewer falls behind in Redis, not in our memory. */
export class LogTail {
  private readonly followed: TailedProject[] = [];
  private more = false;
  private toldState = JSON.stringify({ stalled: [] });

  private constructor(
    private readonly feed: TailFeed,
    private readonly filter: LogFilter,
    /** The projects that it must follow by now. */
    private readonly projects: () => Promise<string[]>,
  ) {}

  /** Refuses a bad request before any event is sent. */
  static async open(
    feed: TailFeed,
    caller: Caller,
    request: LogSelection & { after?: string },
  ): Promise<LogTail> {
    const { projectLogs } = feed.parts;
    const tail = new LogTail(feed, logFilter(request), () => projectLogs.namesFor(caller, request.project));
    const resumed = request.after ? readBookmarks('tail', request.after) : null;
    requireFew(await tail.projects());
    for (const log of await projectLogs.openFor(caller, request.project)) {
      const fresh = tailBookmark(log);
      // In a tail of all, a project that the resume point lacks began after it.
      const unknown = resumed && !request.project ? BEFORE_ANY_LINE : fresh.position;
      const position = resumed?.find(({ tag }) => tag === fresh.tag)?.position ?? unknown;
      tail.followed.push({ project: log.project, tag: fresh.tag, position });
    }
    // A read that began before these positions were taken would not know them.
    await feed.nextPoll();
    return tail;
  }

  async run(viewer: TailViewer): Promise<void> {
    await viewer.send([{ id: this.resumePoint() }]);
    for (let polls = 1; !viewer.signal.aborted; polls++) {
      if (polls % POLLS_PER_LOOK === 0) await orRetryableRefusal(this.addNewProjects());
      for (const tailed of this.followed)
        if (!(await this.feed.memory.turn(() => this.readAndSend(tailed, viewer)))) return;
      await this.tellState(viewer);
      if (!this.more) await this.feed.nextPoll();
      this.more = false;
    }
  }

  /** Does not wait for the viewer, so that the lines that were read can be freed meanwhile. */
  private async readAndSend(tailed: TailedProject, viewer: TailViewer): Promise<Sending | null> {
    const read = await orRetryableRefusal(this.feed.read(tailed.project, tailed.position));
    tailed.failure = read instanceof Refusal ? read : undefined;
    if (read instanceof Refusal || viewer.signal.aborted) return null;
    this.more ||= read.more;
    const events = await this.eventsFor(tailed, read);
    const bytes = sumBy(events, ({ id, data = '' }) => id.length + data.length);
    return events.length > 0 ? { bytes, taken: viewer.send(events) } : null;
  }

  private async tellState(viewer: TailViewer): Promise<void> {
    const stalled: LogTailState['stalled'] = this.followed.flatMap(({ project, failure, obstacle }) => {
      const refusal = failure ?? obstacle;
      return refusal ? { project, code: refusal.code, detail: refusal.message } : [];
    });
    const data = JSON.stringify({ stalled });
    if (data === this.toldState) return;
    this.toldState = data;
    await viewer.send([{ event: 'state', id: this.resumePoint(), data }]);
  }

  private async eventsFor(tailed: TailedProject, { found, gap, obstacle, purgedUpTo }: Followed) {
    const { project } = tailed;
    const matches = await this.feed.matching(project, found, this.filter);
    const events: TailEvent[] = [];
    if (obstacle || found.length > 0) tailed.obstacle = obstacle?.refusal;
    if (obstacle) tailed.position = obstacle.position;
    if (gap) {
      const overtaken = tailed.begun && gap.count !== null && gap.reason === 'expired';
      const data: LogGap = { project, count: gap.count, reason: overtaken ? 'too-slow' : gap.reason };
      tailed.position = gap.position;
      events.push({ event: 'gap', id: this.resumePoint(), data: JSON.stringify(data) });
    }
    tailed.begun = true;
    found.forEach((each, at) => {
      tailed.position = each.tailPosition;
      if (matches.has(each))
        events.push({ event: 'log', id: this.resumePoint(), data: serialise(matches.get(each) ?? each) });
      else if (at === found.length - 1) events.push({ id: this.resumePoint() });
    });
    tailed.position = purgedUpTo ?? tailed.position;
    return events;
  }

  private async addNewProjects(): Promise<void> {
    const known = this.followed.map(({ project }) => project);
    const all = requireFew([...new Set([...known, ...(await this.projects())])]);
    for (const project of all.slice(known.length))
      this.followed.push({ project, tag: projectTag(project), position: BEFORE_ANY_LINE });
  }

  private resumePoint(): string {
    return writeBookmarks('tail', this.followed);
  }
}

function requireFew(projects: string[]): string[] {
  if (projects.length <= MAX_TAIL_PROJECTS) return projects;
  const message = `One tail follows at most ${MAX_TAIL_PROJECTS} projects, not ${projects.length}. Name the ones you need.`;
  throw invalidField('project', message);
}

function serialise(found: FoundLine | PipedLine): string {
  if ('text' in found) return JSON.stringify(found);
  const text = serialised.get(found) ?? JSON.stringify(wireLine(found.line));
  serialised.set(found, text);
  return text;
}

/** A tail outlasts a failover, or a key of the wrong type: it stays where it is and asks again. */
async function orRetryableRefusal<T>(read: Promise<T>): Promise<T | Refusal> {
  try {
    return await read;
  } catch (error) {
    if (error instanceof Refusal && (error.kind === 'unavailable' || error.code === 'wrong-key-type'))
      return error;
    throw error;
  }
}
