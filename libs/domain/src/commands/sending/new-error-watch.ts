import { because, type BatchNewErrors } from '@bls/protocol';
import { pick } from 'es-toolkit';
import { ifRefused } from '../../refusal/index.js';
import { SECOND, type Millis } from '../../time/index.js';
import { haltBecause, withBatch, type Halt } from '../state/rollout-transitions.js';
import type { AtMostOnceRun } from './at-most-once-run.js';

const ASK_EVERY = { halting: SECOND, showing: 5 * SECOND };

/** Finds the error groups that are first seen during one batch of a rollout, and stores them with the batch. */
export class NewErrorWatch {
  private readonly halts: boolean;

  constructor(
    private readonly run: AtMostOnceRun,
    private readonly index: number,
  ) {
    this.halts = run.original.rollout?.plan.haltOnNewError ?? false;
  }

  /** Waits until a time. Returns early with a halt, when the plan asks for one and a new group appears. */
  async until(end: Millis): Promise<Halt | undefined> {
    const { timer } = this.run.parts;
    const every = this.halts ? ASK_EVERY.halting : ASK_EVERY.showing;
    while (this.run.active && end - timer.now() > every) {
      await this.run.pause(every);
      const found = await this.read();
      if (found.total === 0) continue;
      await this.store(found);
      if (this.halts) return haltFor(found);
    }
    await this.run.pause(end - timer.now());
    return undefined;
  }

  /** The last look, once the batch's lines are stored. A plan that halts on new errors also halts when it cannot know. */
  async finish(): Promise<Halt | undefined> {
    let found = await this.read();
    for (let tries = 0; this.halts && found.unknown && tries < 5 && this.run.active; tries++) {
      await this.run.pause(SECOND);
      found = await this.read();
    }
    await this.store(found);
    if (!this.halts) return undefined;
    if (found.total > 0) return haltFor(found);
    if (!found.unknown) return undefined;
    return haltBecause('gate-unreadable', because('new-errors-unknown'), found.unknown);
  }

  /** Reads on from where the last batch's reading ended, so that no group falls between two batches. */
  private async read(): Promise<BatchNewErrors> {
    const batches = this.run.command.rollout?.batches ?? [];
    const { startedAt = 0, logPosition } = batches[this.index] ?? {};
    const earlier = batches.slice(0, this.index).findLast((batch) => batch.startedAt !== undefined);
    const carriedOn = earlier?.newErrors?.position ?? earlier?.logPosition;
    const found = carriedOn ? await this.ask(startedAt, carriedOn) : undefined;
    // A producer may have trimmed that place out of its list while the rollout was halted.
    return found && !found.unknown ? found : this.ask(startedAt, logPosition ?? undefined);
  }

  private ask(from: Millis, after: string | undefined): Promise<BatchNewErrors> {
    return this.run.parts.errors.newGroups(this.run.original.projectName, from, after).then(
      ({ groups, total, unknown, position }) => {
        const kept = groups.map((group) => pick(group, ['id', 'template', 'firstSeen', 'instance']));
        return { groups: kept, total, unknown, position };
      },
      ifRefused(({ message }) => ({ groups: [], total: 0, unknown: message })),
    );
  }

  private async store(found: BatchNewErrors): Promise<void> {
    if (!this.run.active) return;
    const known = this.run.command.rollout?.batches[this.index]?.newErrors;
    const newErrors = found.unknown && known ? { ...known, unknown: found.unknown } : found;
    await this.run.advance((command) => withBatch(command, this.index, { newErrors }));
  }
}

function haltFor({ groups: [first], total }: BatchNewErrors): Halt {
  const others = total > 1 ? ` (and ${total - 1} more)` : '';
  return haltBecause('new-error', because('new-error', first?.instance ?? ''), `${first?.template}${others}`);
}
