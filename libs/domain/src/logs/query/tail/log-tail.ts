import { MAX_TAIL_PROJECTS, type LogGap, type LogTailEvents, type LogTailState } from '@bls/protocol';
import type { Caller } from '../../../access/index.js';
import { invalidField, Refusal } from '../../../refusal/index.js';
import { wireLine } from '../../line/wire-line.js';
import { logFilter, type LogFilter, type LogSelection } from '../filter/log-filter.js';
import { projectTag } from '../../storage/project-tag.js';
import { readBookmarks, writeBookmarks, type Bookmark } from '../search/bookmarks.js';
import type { ProjectLogs } from '../project-logs.js';
import { tailBookmark } from '../search/log-page.js';
import { BEFORE_ANY_LINE, type Followed, type FoundLine } from '../project-log.js';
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
  begun: boolean;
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
  private readonly filter: LogFilter;

  private constructor(
    private readonly projectLogs: ProjectLogs,
    private readonly feed: TailFeed,
    private readonly caller: Caller,
    private readonly request: LogSelection,
  ) {
    this.filter = logFilter(request);
  }

  /** Refuses a bad request before any event is sent. */
  static async open(
    projectLogs: ProjectLogs,
    feed: TailFeed,
    caller: Caller,
    request: LogSelection & { after?: string },
  ): Promise<LogTail> {
    const tail = new LogTail(projectLogs, feed, caller, request);
    const resumed = request.after ? readBookmarks('tail', request.after) : null;
    const { length } = await projectLogs.namesFor(caller, request.project);
    if (length > MAX_TAIL_PROJECTS)
      throw invalidField(
        'project',
        `One tail follows at most ${MAX_TAIL_PROJECTS} projects, not ${length}. Name the ones you need.`,
      );

    for (const log of await projectLogs.openFor(caller, request.project)) {
      const fresh = tailBookmark(log);
      // In a tail of all, a project that the resume point lacks began after it.
      const unknown = resumed && !request.project ? BEFORE_ANY_LINE : fresh.position;
      const position = resumed?.find(({ tag }) => tag === fresh.tag)?.position ?? unknown;
      tail.followed.push({ project: log.project, tag: fresh.tag, position, begun: false });
    }
    // A read that began before these positions were taken would not know them.
    await feed.nextPoll();
    return tail;
  }

  async run(viewer: TailViewer): Promise<void> {
    await viewer.send([{ id: this.resumePoint() }]);
    for (let polls = 1; !viewer.signal.aborted; polls++) {
      if (!this.request.project && polls % POLLS_PER_LOOK === 0)
        await orRetryableRefusal(this.addNewProjects());
      this.more = false;
      for (const tailed of this.followed)
        if (!(await this.feed.memory.turn(() => this.readAndSend(tailed, viewer)))) return;
      await this.tellState(viewer);
      await this.pauseUnlessMore();
    }
  }

  private async pauseUnlessMore(): Promise<void> {
    if (!this.more) await this.feed.nextPoll();
  }

  /** Does not wait for the viewer, so that the lines that were read can be freed meanwhile. */
  private async readAndSend(tailed: TailedProject, viewer: TailViewer): Promise<Sending | null> {
    const read = await orRetryableRefusal(this.feed.read(tailed.project, tailed.position));
    tailed.failure = read instanceof Refusal ? read : undefined;
    if (read instanceof Refusal || viewer.signal.aborted) return null;
    this.more ||= read.more;
    const events = this.eventsFor(
      tailed,
      read,
      await this.feed.matching(tailed.project, read.found, this.filter),
    );
    const bytes = events.reduce((total, { id, data = '' }) => total + id.length + data.length, 0);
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

  private eventsFor(
    tailed: TailedProject,
    { found, gap, obstacle, purgedUpTo }: Followed,
    matches: Awaited<ReturnType<TailFeed['matching']>>,
  ): TailEvent[] {
    const events: TailEvent[] = [];
    if (obstacle || found.length > 0) tailed.obstacle = obstacle?.refusal;
    if (obstacle) tailed.position = obstacle.position;
    if (gap) {
      const overtaken = tailed.begun && gap.count !== null && gap.reason === 'expired';
      const data: LogGap = {
        project: tailed.project,
        count: gap.count,
        reason: overtaken ? 'too-slow' : gap.reason,
      };
      tailed.position = gap.position;
      events.push({ event: 'gap', id: this.resumePoint(), data: JSON.stringify(data) });
    }
    tailed.begun = true;
    found.forEach((each, at) => {
      tailed.position = each.tailPosition;
      const piped = matches.get(each);
      if (matches.has(each))
        events.push({
          event: 'log',
          id: this.resumePoint(),
          data: piped ? JSON.stringify(piped) : serialise(each),
        });
      else if (at === found.length - 1) events.push({ id: this.resumePoint() });
    });
    tailed.position = purgedUpTo ?? tailed.position;
    return events;
  }

  private async addNewProjects(): Promise<void> {
    const known = new Set(this.followed.map(({ project }) => project));
    const added = (await this.projectLogs.namesFor(this.caller, undefined)).filter(
      (project) => !known.has(project),
    );
    if (known.size + added.length > MAX_TAIL_PROJECTS)
      throw invalidField(
        'project',
        `More than ${MAX_TAIL_PROJECTS} projects now have logs. Name the ones you need.`,
      );
    for (const project of added)
      this.followed.push({ project, tag: projectTag(project), position: BEFORE_ANY_LINE, begun: false });
  }

  private resumePoint(): string {
    return writeBookmarks('tail', this.followed);
  }
}

function serialise(found: FoundLine): string {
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
