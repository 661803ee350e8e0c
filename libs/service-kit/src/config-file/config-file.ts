import { readFile } from 'node:fs/promises';
import { StableConfig } from '@bls/domain';
import type { ConfigFileState, SettingsReport } from '@bls/protocol';
import { LRUCache } from 'lru-cache';
import type { Logger } from '../runtime/logger.js';
import { readSettingFile } from '../settings/read-settings.js';
import {
  ConfigError,
  parseConfig,
  projectConfig,
  readInvalidConfig,
  type Config,
  type ProjectConfig,
} from './config.js';
import { redacted } from './redacted.js';

const MAX_CACHED_PROJECTS = 20_000;

/** Reads `CONFIG_FILE`. `StableConfig` decides when a change applies. */
export class ConfigFile {
  private readonly versions: StableConfig<Config>;
  private loadedAt = new Date();
  private readonly projects = new LRUCache<string, ProjectConfig>({
    max: MAX_CACHED_PROJECTS,
    memoMethod: (projectName) => projectConfig(this.current, projectName),
  });

  constructor(
    private readonly path: string | undefined,
    private readonly logger: Logger,
    /** From the command line. It is laid over the file's own `kubernetes` section. */
    kubernetes?: Config['kubernetes'],
  ) {
    const parse = (source: string) => {
      const { config } = parseConfig(source, path ?? 'CONFIG_FILE');
      return kubernetes ? { ...config, kubernetes: { ...config.kubernetes, ...kubernetes } } : config;
    };
    const clock = { elapsed: () => performance.now() };
    this.versions = new StableConfig(
      path === undefined ? '' : readSettingFile('CONFIG_FILE', path).toString(),
      parse,
      readInvalidConfig,
      clock,
    );
  }

  /** Replaced whole on a change, so its identity tells versions apart. */
  get current(): Config {
    return this.versions.current;
  }

  get state(): ConfigFileState {
    return this.versions.state;
  }

  /** Why the file's newest version was refused. */
  get error(): string | null {
    return this.versions.error;
  }

  /** One project's settings; a field that the file leaves out is undefined. */
  project(projectName: string): ProjectConfig {
    return this.projects.memo(projectName);
  }

  /** Compares content rather than watching the file, because Kubernetes swaps a link to update it. */
  async reload(): Promise<void> {
    if (this.path === undefined) return;
    const { applied, state, error } = this.versions;
    await readFile(this.path, 'utf8').then(
      (source) => this.observe(source),
      (failure: unknown) => this.versions.observeFailure(failure),
    );

    if (this.versions.applied !== applied) this.logger.info('The config file was reloaded');
    if (this.state === 'waiting' && state !== 'waiting')
      this.logger.info('The config file changed. It applies in full when it has not changed for ten seconds');
    if (this.error !== null && this.error !== error)
      this.logger.error(`The config file was refused, and the last good one stays: ${this.error}`);
  }

  describe(): SettingsReport['configFile'] {
    const { written } = parseConfig(this.versions.applied.source, 'CONFIG_FILE');
    const { failure } = this.versions;
    return {
      path: this.path ?? null,
      loadedAt: this.path === undefined ? null : this.loadedAt.toISOString(),
      error: this.error,
      faults: failure instanceof ConfigError ? failure.faults : [],
      content: redacted(written),
    };
  }

  private observe(source: string): void {
    const { applied } = this.versions;
    this.versions.observe(source);
    if (this.versions.applied === applied) return;
    this.loadedAt = new Date();
    this.projects.clear();
  }
}
