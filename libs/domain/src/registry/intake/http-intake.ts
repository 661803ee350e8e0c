import type { HeartbeatsAccepted } from '@bls/protocol';
import { requireAccess, type Caller } from '../../access/index.js';
import { invalidField, Refusal } from '../../refusal/index.js';
import { isObject } from '../../text/index.js';
import type { HeartbeatSink } from '../ports.js';
import type { StateRepository } from '../state/state-repository.js';
import { capacityFor, countInstances } from './capacity.js';
import { instanceIdOf, readHeartbeat, type ValidHeartbeat } from './heartbeat.js';

export const MAX_HEARTBEATS_A_REQUEST = 1000;

/** Heartbeats over HTTP. They join a list like any other, so one rule decides every status. */
export class HeartbeatIntake {
  private counted = { at: -1, instances: 0 };

  constructor(
    private readonly repository: StateRepository,
    private readonly sink: HeartbeatSink,
  ) {}

  async accept(caller: Caller, body: unknown): Promise<HeartbeatsAccepted> {
    const values: unknown[] = Array.isArray(body) ? body : [body];
    if (values.length > MAX_HEARTBEATS_A_REQUEST) {
      const message = `A request holds at most ${MAX_HEARTBEATS_A_REQUEST} heartbeats. Send them in parts.`;
      throw new Refusal('too-large', 'too-many-heartbeats', message);
    }
    const entries = values.map((value, index) => {
      const heartbeat = this.read(value, values === body ? `[${index}]` : '');
      requireAccess(caller, 'heartbeats:write', heartbeat.projectName);
      this.requireCapacity(heartbeat);
      return JSON.stringify({ ...heartbeat, overHttp: true });
    });
    if (entries.length > 0) await this.sink.append(caller.name, entries);
    return { accepted: entries.length };
  }

  private read(value: unknown, place: string): ValidHeartbeat {
    const undated = isObject(value) && !('lastActiveAt' in value);
    const reading = readHeartbeat(undated ? { ...value, lastActiveAt: this.repository.now() } : value);
    if (reading.ok) return reading.heartbeat;
    const field = [place, reading.field].filter(Boolean).join('.') || 'body';
    const message = `Heartbeat${place && ` ${place}`} is invalid: ${reading.reason}. Nothing was stored.`;
    throw invalidField(field, message);
  }

  private requireCapacity(heartbeat: ValidHeartbeat): void {
    const { state } = this.repository;
    const { projectName } = heartbeat;
    if (state.projects.get(projectName) && state.instancesOf(projectName).get(instanceIdOf(heartbeat)))
      return;

    const { at } = state.read('watch');
    if (at !== this.counted.at) this.counted = { at, instances: countInstances(state) };
    const load = { now: this.repository.now(), instanceCount: this.counted.instances };
    const { full } = capacityFor(state, projectName, load);
    if (!full) return;
    const message = `There is no room for this instance of ${JSON.stringify(projectName)}: ${full.reason}. Remove what is gone, or raise the limit.`;
    throw new Refusal('unprocessable', 'registry-full', message);
  }
}
