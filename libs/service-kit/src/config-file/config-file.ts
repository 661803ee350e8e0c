import { readFile } from 'node:fs/promises';
import { StableConfig } from '@bls/domain';
import type { SettingsReport } from '@bls/protocol';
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
export class ConfigFile extends StableConfig<Config> {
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
    const source = path === undefined ? '' : readSettingFile('CONFIG_FILE', path).toString();
    super(source, parse, readInvalidConfig, { elapsed: () => performance.now() });
  }

  /** One project's settings; a field that the file leaves out is undefined. */
  project(projectName: string): ProjectConfig {
    return this.projects.memo(projectName);
  }

  /** Compares content rather than watching the file, because Kubernetes swaps a link to update it. */
  async reload(): Promise<void> {
    if (this.path === undefined) return;
    const { state, error } = this;
    await readFile(this.path, 'utf8').then(
      (source) => this.observe(source),
      (failure: unknown) => this.observeFailure(failure),
    );
    if (this.state === 'waiting' && state !== 'waiting')
      this.logger.info('The config file changed. It applies in full when it has not changed for ten seconds');
    if (this.error !== null && this.error !== error)
      this.logger.error(`The config file was refused, and the last good one stays: ${this.error}`);
  }

  override observe(source: string): void {
    const { applied } = this;
    super.observe(source);
    if (this.applied === applied) return;
    this.loadedAt = new Date();
    this.projects.clear();
    this.logger.info('The config file was reloaded');
  }

  describe(): SettingsReport['configFile'] {
    return {
      path: this.path ?? null,
      loadedAt: this.path === undefined ? null : this.loadedAt.toISOString(),
      error: this.error,
      faults: this.failure instanceof ConfigError ? this.failure.faults : [],
      content: redacted(parseConfig(this.applied.source, 'CONFIG_FILE').written),
    };
  }
}
