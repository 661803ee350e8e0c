import { createHash } from 'node:crypto';
import type { Role } from '@bls/protocol';
import type { Caller } from '../../access/index.js';
import {
  AuditTrail,
  AuditWriter,
  CommandDecisions,
  CommandDispatcher,
  CommandPlanner,
  CommandRecovery,
  CommandService,
  parseHostRules,
} from '../../commands/index.js';
import { HOUR, SECOND } from '../../time/index.js';
import { InMemoryRateLimiter } from '../access/in-memory-rate-limiter.js';
import { InMemoryAuditStore } from './in-memory-audit-store.js';
import { InMemoryDirectory, InMemoryErrorCounter } from './in-memory-services.js';
import { InMemoryTransport } from './in-memory-transport.js';

export const person = (name, role: Role = 'operator', fields = {}): Caller => ({
  name,
  via: 'token',
  grants: [{ role, projects: ['*'] }],
  ...fields,
});
export const [ann, bo, admin] = [person('ann'), person('bo'), person('root', 'admin')];

export const listed = (apiName, fields = {}) => ({
  apiName,
  description: '',
  args: [],
  extraArgs: [],
  role: 'operator',
  approval: false,
  ...fields,
});

/** The code of the refusal that a call ends in. */
export const refusalOf = (call) =>
  call.then(
    () => 'not refused',
    ({ code }) => code,
  );

/** Whenever everything waits, time jumps to the end of the earliest pause. Several pauses may overlap. */
class FakeTimer {
  time = Date.UTC(2026, 2, 21, 8, 15);
  pauses = new Set<{ until: number; end: () => void }>();

  now = () => this.time;

  pause(length, signal?) {
    return new Promise<void>((resolve) => {
      if (signal?.aborted) return resolve();
      const end = () => {
        this.pauses.delete(pause);
        signal?.removeEventListener('abort', end);
        resolve();
      };
      const pause = { until: this.time + Math.max(length, 0), end };
      this.pauses.add(pause);
      signal?.addEventListener('abort', end);
      setImmediate(() => {
        const [earliest] = [...this.pauses].sort((a, b) => a.until - b.until);
        this.time = Math.max(this.time, earliest?.until ?? 0);
        earliest?.end();
      });
    });
  }
}

/** A commander on in-memory adapters, and the project `shop` with its pods. `rules` may be changed at any time. */
export function commander(podCount = 1, configured = {}) {
  const timer = new FakeTimer();
  const policy = [{ setting: 'COMMAND_ALLOWED_HOSTS', rules: parseHostRules('127.0.0.1') ?? [] }];
  const rules = {
    policy,
    hasOwnHosts: true,
    timeout: 10 * SECOND,
    catalog: [],
    rollout: { batchSize: 1 },
    signingSecrets: [],
    caFile: undefined,
    ...configured,
  };
  const digest = (text) => createHash('sha256').update(text).digest('hex');
  const logged = [];
  let serial = 0;
  const ports = {
    timer,
    store: new InMemoryAuditStore(timer.now),
    directory: new InMemoryDirectory(timer.now),
    errors: new InMemoryErrorCounter(),
    transport: new InMemoryTransport(),
    rulesOf: () => rules,
    ids: { unique: () => String(++serial).padStart(8, '0'), sign: (text) => digest(`key ${text}`) },
    telemetry: { recorded: (entry) => logged.push(entry), delivered() {}, failed() {} },
  };
  const rateLimiter = new InMemoryRateLimiter({ now: async () => timer.now() });
  const trail = new AuditTrail(ports.store, timer);

  function replica(changes = {}) {
    const own = { ...ports, trail, concurrency: 4, ...changes };
    const writer = new AuditWriter(own);
    const planner = new CommandPlanner({ ...own, approvalExpiry: HOUR });
    const dispatcher = new CommandDispatcher({ ...own, writer });
    const parts = { ...own, writer, planner, dispatcher };
    const service = new CommandService({ ...parts, rateLimiter, rateLimit: 20 });
    const request = (fields) => ({ projectName: 'shop', apiName: '/api/reload', ...fields });
    return {
      ...parts,
      service,
      decisions: new CommandDecisions(parts),
      recovery: new CommandRecovery(parts),
      send: (fields, caller = ann, idempotencyKey) =>
        service.send({ caller, idempotencyKey }, request(fields)),
      preview: (fields) => planner.preview({ caller: ann }, request(fields)),
    };
  }

  const pods = [];
  function addPod(fields = {}) {
    const instanceId = `pod-${pods.length + 1}`;
    const pod = {
      instance: { instanceId, apiBaseUrl: `http://${instanceId}:8080`, ...fields },
      received: [],
      answer: async () => ({ httpStatus: 200, text: '{"ok":true}' }),
      /** Runs `effect` when commanded, and answers with the status that it returns, or 200. */
      onCommand: (effect) => (pod.answer = async () => ({ httpStatus: (await effect()) ?? 200, text: '' })),
      log: (count, level, fields) =>
        ports.errors.log(count, { instance: instanceId, level, time: timer.now(), ...fields }),
    };
    pods.push(pod);
    ports.directory.beat('shop', pod.instance);
    ports.transport.targets.set(pod.instance.apiBaseUrl, pod);
    return pod;
  }
  while (pods.length < podCount) addPod();

  const read = ({ commandId }) => trail.get(admin, commandId);
  return {
    ...replica(),
    ...{ replica, rules, pods, addPod, logged, read },
    calls: () => pods.map(({ received }) => received.length),
    /** The entry once it no longer runs. */
    async ending(command) {
      while ((await read(command)).status === 'running') await timer.pause(SECOND);
      return read(command);
    },
  };
}
