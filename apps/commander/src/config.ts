import type { CommandRulesOf } from '@bls/domain';
import {
  duration,
  hostRules,
  integer,
  size,
  token,
  type ConfigFile,
  type SettingsOf,
} from '@bls/service-kit';
import { z } from 'zod';

export const commanderSettings = {
  COMMAND_ALLOWED_HOSTS: hostRules.optional(),
  COMMAND_TIMEOUT: duration.prefault('10s'),
  COMMAND_CA_FILE: z.string().optional(),
  COMMAND_CONCURRENCY: integer(1, 1000).prefault('64'),
  COMMAND_RATE_LIMIT: integer(1).prefault('120'),
  COMMAND_APPROVAL_EXPIRY: duration.prefault('1h'),
  COMMAND_AUDIT_MAX_AGE: duration.prefault('180d'),
  COMMAND_AUDIT_MAX_SIZE: size.prefault('256MB'),
  LEGACY_CLEANUP_EVERY: duration.optional(),
};

export type CommanderSettings = SettingsOf<typeof commanderSettings>;

export const SETTINGS = token<CommanderSettings>('commander settings');

/** Read at each use, so a change of the config file reaches a rollout that is under way. */
export function configuredRules(settings: CommanderSettings, config: ConfigFile): CommandRulesOf {
  const everyProject = { setting: 'COMMAND_ALLOWED_HOSTS', rules: settings.COMMAND_ALLOWED_HOSTS ?? [] };
  return (projectName) => {
    const project = config.project(projectName);
    const own = project.allowedHosts && {
      setting: "the project's allowedHosts in CONFIG_FILE",
      rules: project.allowedHosts,
    };
    return {
      policy: own ? [everyProject, own] : [everyProject],
      hasOwnHosts: own !== undefined,
      timeout: project.commandTimeout ?? settings.COMMAND_TIMEOUT,
      catalog: project.commands ?? [],
      catalogOnly: project.catalogOnly,
      namespaces: project.namespaces,
      rollout: project.rollout ?? {},
      signingSecrets: project.signingSecrets ?? [],
      caFile: project.caFile ?? settings.COMMAND_CA_FILE,
    };
  };
}
