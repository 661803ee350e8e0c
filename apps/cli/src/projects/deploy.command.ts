import type { DeployRecorded } from '@bls/protocol';
import { clientCommand } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { inert } from '../terminal/inert-text.js';
import { print, printJson } from '../terminal/output.js';

export const deployCommand = clientCommand('deploy', "put a deploy on a project's timeline, as from CI")
  .argument('<project>')
  .argument('<version>')
  .option('--note <text>', 'what changed')
  .option('--link <url>', 'the build or the release')
  .action(async (projectName, version, options) => {
    const body = { projectName, version, note: options.note, url: options.link };
    const recorded = await new ConsoleClient(options).post<DeployRecorded>('/api/deploys', body);
    await (options.json
      ? printJson(recorded)
      : print(inert(`Recorded version ${version} of ${recorded.projectName}.`)));
  });
