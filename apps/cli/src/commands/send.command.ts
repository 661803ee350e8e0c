import { randomUUID } from 'node:crypto';
import { exactJson } from '@bls/domain';
import {
  IDEMPOTENCY_KEY_HEADER,
  type Command as SentCommand,
  type CommandPreview,
  type SendCommandRequest,
} from '@bls/protocol';
import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { clientCommand, ConsoleClient, ConsoleError, count } from '../client/index.js';
import { EXIT, print, printJson, remark, withProgress } from '../terminal/index.js';
import { previewReport } from './command-report.js';
import { followCommand } from './follow-command.js';

/** After these the request has certainly not left. */
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

export const sendCommand = clientCommand('send', 'send a command to the freshest instance, or to several')
  .argument('<project>')
  .argument('<apiName>', 'such as /api/reload')
  .argument('[args...]', 'put -- before any that starts with a dash')
  .addOption(
    new Option('--instance <id>', 'to this instance, by its id or URL').conflicts(['all', 'rolling']),
  )
  .addOption(new Option('--all', 'to every instance at once').conflicts('rolling'))
  .option('--rolling', 'to a canary, then batch by batch; halts when health or errors worsen')
  .option('--batch-size <instances>', 'with --rolling', count(1, 1000))
  .option('--soak <duration>', 'with --rolling: how long to watch each batch')
  .option('--halt-on-new-error', 'with --rolling: halt when an error appears that was never seen before')
  .option('--extra <json>', 'the extraArgs object', extraArgs)
  .option('--reason <text>', 'for the audit trail')
  .option('--dry-run', 'show the request and who would get it')
  .option('--preview-digest <digest>', 'from --dry-run: send only if nothing has changed since')
  .option('--idempotency-key <key>', 'a repeat with the same key gets the first result')
  .option('--no-wait', 'do not follow a rollout');

function extraArgs(written: string): Pick<SendCommandRequest, 'extraArgs' | 'extraArgsJson'> {
  try {
    const parsed = JSON.parse(written) as Record<string, unknown>;
    const extraArgsJson = exactJson(written);
    return extraArgsJson === undefined ? { extraArgs: parsed } : { extraArgsJson };
  } catch {
    throw new InvalidArgumentError(`Write a JSON object, such as '{"force":true}'.`);
  }
}

sendCommand.action(async (projectName, apiName, args, options) => {
  const { instance, all, rolling, batchSize, soak, haltOnNewError, extra, reason, previewDigest } = options;
  const client = new ConsoleClient(options);
  const body = { projectName, apiName, args, ...extra };
  const request: SendCommandRequest = { ...body, instance, reason, previewDigest };
  if (all || rolling) request.target = all ? 'all' : 'rolling';
  if (batchSize !== undefined || soak !== undefined || haltOnNewError)
    request.rollout = { batchSize, soak, haltOnNewError };

  if (options.dryRun) {
    const preview = await client.post<CommandPreview>('/api/commands', { ...request, dryRun: true });
    return options.json ? printJson(preview) : print(...previewReport(preview));
  }

  const key = options.idempotencyKey ?? randomUUID();
  const sending = client.post<SentCommand>('/api/commands', request, { [IDEMPOTENCY_KEY_HEADER]: key });
  const command = await withProgress('Sending', sending).catch((error: unknown) => {
    if (!mayHaveArrived(error)) throw error;
    remark(`${error.message}\nThe command may have been sent. To find out without sending it twice, add:`);
    remark(`  --idempotency-key ${key}`);
    process.exitCode = EXIT.unknown;
  });
  if (command) await followCommand(client, command, options);
});

/** No answer, or a failure of the console or a proxy part-way, as against a refusal. */
function mayHaveArrived(error: unknown): error is ConsoleError {
  if (!(error instanceof ConsoleError)) return false;
  if (error.status === null) return !NEVER_CONNECTED.includes(error.code ?? '');
  return error.status >= 500 && error.status !== 503;
}
