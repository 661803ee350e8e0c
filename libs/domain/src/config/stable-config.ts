import type { ConfigFileState } from '@bls/protocol';
import { applyWithdrawals, withdrawUnnamed, type AccessRules } from '../access/index.js';
import { messageOf } from '../refusal/index.js';
import { SECOND, type Millis, type MonotonicClock } from '../time/index.js';

export const CONFIG_STABLE_AFTER = 10 * SECOND;

/** The file as it was last read. */
type Reading<Config> =
  | { state: 'applied'; source: string }
  | { state: 'waiting'; source: string; config: Config; since: Millis }
  /** `since` is set until the access that an invalid file lacks has been withdrawn. */
  | { state: 'refused'; source: string | null; error: unknown; since?: Millis };

/** What can be read of an invalid file: its text without comments, and its access rules if those are valid. */
export interface InvalidConfig {
  text: string;
  access?: AccessRules;
}

/**
 * Decides which config is in force while its file changes. A file that is only half written can be valid, so
 * every change waits until the file has stayed the same for ten seconds. The one exception is taking access
 * from a person. A field that is added later needs no rule of its own.
 */
export class StableConfig<Config extends AccessRules> {
  /** Replaced whole on a change, so its identity tells versions apart. */
  current: Config;
  /** The last version that was applied in full. */
  applied: { source: string; config: Config };

  private reading: Reading<Config>;

  constructor(
    source: string,
    private readonly parse: (source: string) => Config,
    private readonly readInvalid: (source: string) => InvalidConfig,
    private readonly clock: Pick<MonotonicClock, 'elapsed'>,
  ) {
    this.current = parse(source);
    this.applied = { source, config: this.current };
    this.reading = { state: 'applied', source };
  }

  get state(): ConfigFileState {
    return this.reading.state;
  }

  /** Why the newest version was refused. */
  get error(): string | null {
    return this.failure === null ? null : messageOf(this.failure);
  }

  get failure(): unknown {
    return this.reading.state === 'refused' ? this.reading.error : null;
  }

  /** Call this with the file's text each time it is read, changed or not. */
  observe(source: string): void {
    const { reading } = this;
    if (source !== reading.source) return this.observeChange(source);
    if (reading.state === 'applied') return;
    if (this.clock.elapsed() - (reading.since ?? Infinity) < CONFIG_STABLE_AFTER) return;
    if (reading.state === 'waiting') return this.apply({ source, config: reading.config });

    // A fault elsewhere in the file must not keep a removed token working.
    const { text, access = this.current } = this.readInvalid(source);
    this.current = withdrawUnnamed(applyWithdrawals(this.current, access), text);
    this.observeFailure(reading.error, source);
  }

  observeFailure(error: unknown, source: string | null = null): void {
    this.reading = { state: 'refused', source, error };
  }

  private observeChange(source: string): void {
    if (source === this.applied.source) return this.apply(this.applied);
    // Editors empty a file before they write it, and a full disk can leave it so.
    const empty = 'The config file has become empty. To remove every setting, write {}.';
    if (source.trim() === '') return this.observeFailure(empty, source);
    try {
      const config = this.parse(source);
      this.current = applyWithdrawals(this.current, config);
      this.reading = { state: 'waiting', source, config, since: this.clock.elapsed() };
    } catch (error) {
      this.reading = { state: 'refused', source, error, since: this.clock.elapsed() };
    }
  }

  private apply(version: { source: string; config: Config }): void {
    this.applied = version;
    this.current = version.config;
    this.reading = { state: 'applied', source: version.source };
  }
}
