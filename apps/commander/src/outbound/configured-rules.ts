import type { CommandRulesOf } from '@bls/domain';
import type { ConfigFile } from '@bls/service-kit';
import type { CommanderSettings } from '../config.js';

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
