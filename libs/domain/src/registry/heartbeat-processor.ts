import type { Millis } from '../time/index.js';
import { MAX_READ_PAUSE, recordRead } from './history/history.js';
import { compactInbox, compactSharedList } from './intake/compaction.js';
import { foldPage, type Folded } from './intake/fold.js';
import { FloodMeter } from './intake/rejections.js';
import { PodApplier } from './pods/apply-pods.js';
import type { PodWatcher } from './pods/pod-watcher.js';
import type { HeartbeatLists, HeartbeatPage } from './ports.js';
import type { RegistryState } from './state/registry-state.js';
import type { StateRepository } from './state/state-repository.js';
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

/** The work of the one replica that holds the lease: read heartbeats and pods, update statuses, compact. */
export class HeartbeatProcessor {
  private readonly floods = new FloodMeter();
  private readonly pods: PodApplier;

  constructor(private readonly parts: HeartbeatProcessorParts) {
    this.pods = new PodApplier(parts.pods);
  }

  /** Works until the state is up to date, in steps that are each one commit. */
  async catchUp(signal: { aborted: boolean }): Promise<void> {
    const { repository, lists, onFolded } = this.parts;
    for (let finished = false; !finished && !signal.aborted;) {
      const step = await repository.updateAfter(async (before) => {
        const cursors = before.read('cursors');
        const pages = await Promise.all([lists.shared.read(cursors.shared), lists.inbox.read(cursors.inbox)]);
        // A full Redis refuses heartbeats, so statuses must not advance. A backlog is folded so that it can be dropped.
        const whenFull = pages.every(({ reachedEnd }) => reachedEnd) ? 'refuse' : 'write';
        return { change: (state) => this.fold(state, ...pages), whenFull };
      });
      for (const folded of step.folded) {
        this.floods.count(folded.recent, step.now, repository.state.policy.maxProjects);
        onFolded(folded);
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

  private fold(state: RegistryState, shared: HeartbeatPage, inbox: HeartbeatPage) {
    const now = Math.max(shared.now, inbox.now);
    const live = now - state.read('watch').at <= MAX_READ_PAUSE;
    const folded = [foldPage(state, shared, live), foldPage(state, inbox, live)] as const;
    state.write('cursors', {
      shared: shared.cursorAfter(folded[0].landmark),
      inbox: inbox.cursorAfter(folded[1].landmark),
    });
    return { now, folded, finished: shared.reachedEnd && inbox.reachedEnd && this.judge(state, now) };
  }

  /** Gives false when more has changed than one commit should hold. */
  private judge(state: RegistryState, now: Millis): boolean {
    const { repository, listener, replica } = this.parts;
    recordRead(state, now, replica, repository.failedAt);
    this.floods.recordFloods(state, now);
    if (!this.pods.apply(state, now)) return false;
    if (!updateStatuses(state, now, listener, repository.steadyTime.at(now))) return false;
    dropLogOnlyRecords(state, now);
    listener.onAllUpdated(state, now);
    return true;
  }
}
