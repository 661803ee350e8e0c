import { Refusal, type CommandTelemetry, type MaintenanceLock } from '@bls/domain';
import type { Leases } from '@bls/service-kit';

const LEASE = 'commander:maintenance';
const LEASE_LENGTH = 10_000;
const RENEW_EVERY = 2000;

/** Losing the lease does no harm: a heartbeat that is appended twice counts once. */
export class LeaseLock implements MaintenanceLock {
  /** A lease belongs to the process, so it does not keep two requests of one process apart. */
  private heldHere = false;

  constructor(
    private readonly leases: Leases,
    private readonly telemetry: CommandTelemetry,
  ) {}

  async holding<T>(work: () => Promise<T>): Promise<T> {
    if (this.heldHere) throw busy();
    this.heldHere = true;
    const hold = () => this.leases.hold(LEASE, LEASE_LENGTH);
    const report = (error: unknown) => this.telemetry.failed('holding the migration lease', error);
    let renewal: NodeJS.Timeout | undefined;
    try {
      if (!(await hold())) throw busy();
      renewal = setInterval(() => void hold().catch(report), RENEW_EVERY);
      return await work();
    } finally {
      clearInterval(renewal);
      if (renewal) await this.leases.release(LEASE).catch(report);
      this.heldHere = false;
    }
  }
}

function busy(): Refusal {
  const message = 'A migration or a clean-up is running. Try again when it is over.';
  return new Refusal('conflict', 'maintenance-running', message, { retryAfterMs: RENEW_EVERY });
}
