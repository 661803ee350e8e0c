import { because, DAY } from '@bls/protocol';
import { messageOf, Refusal } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import { storeArrivedLines } from './arrived-lines.js';
import type { PurgeParts, PurgeState, PurgeStep } from './ports.js';
import { projectsOf, scopeText } from './purge-scope.js';
import { purgeStage } from './purge-stages.js';

/** A purge waits for a store that is away, but its query must not be kept for ever. */
const GIVE_UP_AFTER: Millis = DAY;

/** Carries out purges. Every step can be repeated, so another replica goes on from the last saved state. */
export class PurgeRunner {
  constructor(private readonly parts: PurgeParts) {}

  /** Returns when every purge has ended, or waits for something. */
  async run(stop: PurgeStep['stop']): Promise<void> {
    for (let goesOn = true; goesOn && !stop.aborted;) {
      goesOn = false;
      for (const purge of await this.parts.store.running())
        goesOn = (await this.advance(purge, stop)) || goesOn;
    }
  }

  private async advance(purge: PurgeState, stop: PurgeStep['stop']): Promise<boolean> {
    const { store, time } = this.parts;
    purge.reason = undefined;
    try {
      await this.step(purge, stop);
    } catch (error) {
      const mayPass = error instanceof Refusal && error.kind === 'unavailable';
      if (mayPass && (await time.now()) - purge.requestedAt <= GIVE_UP_AFTER) purge.reason = messageOf(error);
      else {
        purge.failure ??= messageOf(error);
        if (purge.stage === 'files') end(purge, true);
        else leaveProject(purge);
      }
    }
    if (purge.status === 'running') return (await store.save(purge)) && purge.reason === undefined;

    const { id: purgeId, requestedBy: caller, status, removed: lines } = purge;
    const entry = { caller, project: scopeText(purge), purgeId, status, lines };
    if (await store.save({ ...purge, endedAt: await time.now() }))
      this.parts.audit('logs.purge.ended', entry);
    return false;
  }

  private async step(purge: PurgeState, stop: PurgeStep['stop']): Promise<void> {
    const { parts } = this;
    const { selection, erasure } = purge;
    // The saved state no longer holds the query, so neither will the new files.
    if (!selection) return end(purge, await parts.files.rewrite());
    if (!erasure || purge.project !== '') {
      if (await purgeStage(parts, purge, stop)) leaveProject(purge);
      return;
    }

    selection.projectsLeft ??= await projectsOf(parts, purge);
    const [project] = selection.projectsLeft;
    if (project === undefined) return leaveProject(purge);
    Object.assign(purge, { project, stage: 'lines', ...(await storeArrivedLines(parts, project)) });
    selection.removedBefore = purge.removed;
  }
}

function leaveProject(purge: PurgeState): void {
  const left = purge.selection?.projectsLeft;
  left?.shift();
  if (purge.erasure) purge.project = '';
  if (!left?.length) Object.assign(purge, { stage: 'files', selection: undefined });
}

/** A purge is done only when nothing may be left. */
function end(purge: PurgeState, filesAreNew: boolean): void {
  const { failure, unreadable } = purge;
  purge.status = failure !== undefined || unreadable > 0 ? 'failed' : 'done';
  if (failure !== undefined) purge.reason = failure;
  else if (unreadable > 0) Object.assign(purge, because('lines-unchecked', unreadable));
  else if (!filesAreNew) Object.assign(purge, because('files-not-rewritten'));
}
