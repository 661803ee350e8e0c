import type { Millis } from '../time/index.js';
import { compactInbox, compactSharedList } from './intake/compaction.js';
import { foldPage, type Folded } from './intake/fold.js';
import { FloodMeter } from './intake/rejections.js';
import { PodApplier } from './pods/apply-pods.js';
import type { PodWatcher } from './pods/pod-watcher.js';
import type { HeartbeatLists, HeartbeatPage } from './ports.js';
import type { RegistryState } from './state/registry-state.js';
import type { StateRepository } from './state/state-repository.js';
import { MAX_READ_PAUSE, recordRead } from './status/read-gaps.js';
import { dropLogOnlyRecords } from './status/removal.js';
import { updateStatuses, type StatusListener } from './status/update-statuses.js';

const COMPACTED_PAGES_A_RUN = 200;

export interface HeartbeatProcessorParts {
  repository: StateRepository;
  lists: HeartbeatLists;
  pods: Pick<PodWatcher, 'view'>;
  listener: StatusListener;
  replica: string;
  compactsSharedList: boolean;
  onFolded: (counts: Pick<Folded, 'accepted' | 'rejected'>) => void;
}

interface Step {
  now: Millis;
  folded: Folded[];
  finished: boolean;
}

/** The work of the one replica that holds the lease: read heartbeats and pods, update statuses, compact. */
export class HeartbeatProcessor {
  private readonly floods = new FloodMeter();
  private readonly pods: PodApplier;

  constructor(private readonly parts: HeartbeatProcessorParts) {
    this.pods = new PodApplier(parts.pods);
  }

  /** Works until the state is up to date, in steps that are each one commit. */
  async catchUp(signal: { aborted: boolean }): Promise<void> {
    for (let finished = false; !finished && !signal.aborted;) {
      const step = await this.step();
      for (const folded of step.folded) {
        this.floods.count(folded.recent, step.now, this.parts.repository.state.policy.maxProjects);
        this.parts.onFolded(folded);
      }
      finished = step.finished;
    }
  }

  async compact(signal: { aborted: boolean }): Promise<void> {
    const { repository, lists, compactsSharedList } = this.parts;
    for (let page = 0, more = true; more && page < COMPACTED_PAGES_A_RUN && !signal.aborted; page++) {
      const inbox = await compactInbox(lists.inbox, repository.state);
      more = (compactsSharedList && (await compactSharedList(lists.shared, repository.state))) || inbox;
    }
  }

  private step(): Promise<Step> {
    const { repository, lists } = this.parts;
    return repository.updateAfter(async (before) => {
      const cursors = before.read('cursors');
      const [shared, inbox] = await Promise.all([
        lists.shared.read(cursors.shared),
        lists.inbox.read(cursors.inbox),
      ]);
      const caughtUp = shared.reachedEnd && inbox.reachedEnd;
      return {
        change: (state) => this.applyPages(state, shared, inbox, caughtUp),
        // A full Redis refuses heartbeats, so statuses must not advance. A backlog is folded so that it can be dropped.
        whenFull: caughtUp ? 'refuse' : 'write',
      };
    });
  }

  private applyPages(
    state: RegistryState,
    shared: HeartbeatPage,
    inbox: HeartbeatPage,
    caughtUp: boolean,
  ): Step {
    const { repository, listener, replica } = this.parts;
    const now = Math.max(shared.now, inbox.now);
    const live = now - state.read('watch').at <= MAX_READ_PAUSE;
    const fromShared = foldPage(state, shared, live);
    const fromInbox = foldPage(state, inbox, live);
    state.write('cursors', {
      shared: shared.cursorAfter(fromShared.landmark),
      inbox: inbox.cursorAfter(fromInbox.landmark),
    });
    const step = { now, folded: [fromShared, fromInbox], finished: false };
    if (!caughtUp) return step;

    recordRead(state, now, replica, repository.failedAt);
    this.floods.recordFloods(state, now);
    if (!this.pods.apply(state, now)) return step;
    if (!updateStatuses(state, now, listener, repository.steadyTime.at(now))) return step;
    dropLogOnlyRecords(state, now);
    listener.onAllUpdated(state, now);
    return { ...step, finished: true };
  }
}
