import { readFile } from 'node:fs/promises';
import { messageOf } from '@bls/domain';
import { inert } from '@bls/protocol';
import { Command } from '@commander-js/extra-typings';
import { EXIT, print, printJson, remark } from '../terminal/index.js';

export const configCommand = new Command('config').description('check a config file');

const check = configCommand
  .command('check')
  .description('check a config file as the services would, with no console, Redis or secrets')
  .argument('[file]', '(default: $CONFIG_FILE)')
  .option('--json', 'print JSON, for scripts');

check.action(async (given, { json }) => {
  const file = given || process.env.CONFIG_FILE;
  if (!file) return check.error('error: name a file, or set CONFIG_FILE');

  const faults = await faultsOf(file);
  if (faults.length > 0) process.exitCode = EXIT.failed;
  if (json) await printJson({ file, valid: faults.length === 0, faults });
  else if (faults.length > 0) remark(faults.join('\n'));
  else await print(`${inert(file)} is valid.`);
});

async function faultsOf(file: string): Promise<string[]> {
  // Loaded here, so that the other commands do not pay for it.
  const { parseConfig } = await import('@bls/service-kit');
  try {
    parseConfig(await readFile(file, 'utf8'), file);
    return [];
  } catch (error) {
    return messageOf(error).split('\n');
  }
}
