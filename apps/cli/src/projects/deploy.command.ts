import type { DeployRecorded } from '@bls/protocol';
import type { Command } from 'commander';
import { clientCommand, type ClientOptions } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { inert } from '../terminal/inert-text.js';
import { print, printJson } from '../terminal/output.js';

export function deployCommand(): Command {
  return clientCommand('deploy', "put a deploy on a project's timeline, as from CI")
    .argument('<project>')
    .argument('<version>')
    .option('--note <text>', 'what changed')
    .option('--link <url>', 'the build or the release')
    .action(
      async (
        projectName: string,
        version: string,
        options: ClientOptions & { note?: string; link?: string },
      ) => {
        const body = { projectName, version, note: options.note, url: options.link };
        const recorded = await new ConsoleClient(options).post<DeployRecorded>('/api/deploys', body);
        await (options.json
          ? printJson(recorded)
          : print(inert(`Recorded version ${version} of ${recorded.projectName}.`)));
      },
    );
}
