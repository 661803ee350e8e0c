import type { DoctorQuery, DoctorReport, Finding, LocalText } from '@bls/protocol';
import type { Command } from 'commander';
import { clientCommand, oneOf, type ClientOptions } from '../client/client-command.js';
import { ConsoleClient } from '../client/console-client.js';
import { EXIT } from '../exit-codes.js';
import { paint, paintState } from '../terminal/colour.js';
import { inert } from '../terminal/inert-text.js';
import { print, printJson, withProgress } from '../terminal/output.js';

type Language = keyof LocalText;

interface DoctorOptions extends ClientOptions {
  lang?: Language;
  strict?: true;
}

const INDENT = ' '.repeat('warning  '.length);

export function doctorCommand(): Command {
  return clientCommand('doctor', 'find out why a project, its logs or a command is missing')
    .argument('[project]', 'only what bears on this project')
    .option('--lang <language>', 'en or zh (default: from the locale)', oneOf(['en', 'zh']))
    .option('--strict', 'exit 1 on a warning too, not only on an error')
    .action(examine);
}

async function examine(project: string | undefined, options: DoctorOptions): Promise<void> {
  const asked = new ConsoleClient(options).get<DoctorReport>('/api/doctor', {
    project,
  } satisfies DoctorQuery);
  const report = await withProgress('Checking', asked);
  const fails = ({ severity }: Finding) => severity === 'error' || (severity === 'warning' && options.strict);
  if (report.findings.some(fails)) process.exitCode = EXIT.failed;
  if (options.json) return printJson(report);

  const language =
    options.lang ?? (Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en');
  await print(...report.findings.map((finding) => describe(finding, language)));
}

function describe({ severity, service, check, cause, fix }: Finding, language: Language): string {
  const source = paint('dim', `(${service}: ${check})`);
  const head = `${paintState(severity, severity.padEnd(INDENT.length))}${inert(cause[language])} ${source}`;
  return fix ? `${head}\n${INDENT}→ ${inert(fix[language])}` : head;
}
