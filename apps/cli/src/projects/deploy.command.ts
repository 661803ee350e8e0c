import { inert, type DeployRecorded } from '@bls/protocol';
import { clientCommand, ConsoleClient } from '../client/index.js';
import { print, printJson } from '../terminal/index.js';

export const deployCommand = clientCommand('deploy', "put a deploy on a project's timeline, as from CI")
  .argument('<project>')
  .argument('<version>')
  .option('--note <text>', 'what changed')
  .option('--link <url>', 'the build or the release')
  .action(async (projectName, version, options) => {
    const body = { projectName, version, note: options.note, url: options.link };
    const recorded = await new ConsoleClient(options).post<DeployRecorded>('/api/deploys', body);
    if (options.json) return printJson(recorded);
    await print(inert(`Recorded version ${version} of ${recorded.projectName}.`));
  });
