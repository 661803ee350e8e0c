import {
  groupFindings,
  inert,
  someNames,
  type DoctorReport,
  type Finding,
  type FindingGroup,
  type Language,
} from '@bls/protocol';
import { clientCommand, ConsoleClient, oneOf } from '../client/index.js';
import { EXIT, paint, paintState, print, printJson, withProgress } from '../terminal/index.js';

const INDENT = ' '.repeat('warning  '.length);
const SHOWN_OF_A_GROUP = 3;
const NAMED_OF_A_GROUP = 10;

export const doctorCommand = clientCommand('doctor', 'find out why a project, logs or a command is missing')
  .argument('[project]', 'only what bears on this project')
  .option('--lang <language>', 'en or zh (default: from the locale)', oneOf(['en', 'zh']))
  .option('--strict', 'exit 1 on a warning too, not only on an error')
  .option('--all', `show every finding, not only the first ${SHOWN_OF_A_GROUP} of each kind`);

doctorCommand.action(async (project, options) => {
  const asked = new ConsoleClient(options).get<DoctorReport>('/api/doctor', { project });
  const report = await withProgress('Checking', asked);
  const fails = ({ severity }: Finding) => severity === 'error' || (severity === 'warning' && options.strict);
  if (report.findings.some(fails)) process.exitCode = EXIT.failed;
  if (options.json) return printJson(report);

  const language =
    options.lang ?? (Intl.DateTimeFormat().resolvedOptions().locale.startsWith('zh') ? 'zh' : 'en');
  const shown = options.all ? Infinity : SHOWN_OF_A_GROUP;
  await print(...groupFindings(report.findings).flatMap((group) => describeGroup(group, shown, language)));
});

function describeGroup({ findings }: FindingGroup, shown: number, language: Language): string[] {
  const lines = findings.slice(0, shown).map((finding) => describe(finding, language));
  const rest = findings.slice(shown);
  if (rest.length === 0) return lines;
  const projects = [...new Set(rest.flatMap(({ projectName }) => projectName ?? []))];
  const names = someNames(projects, NAMED_OF_A_GROUP);
  const more = {
    en: `${rest.length} more of this kind (--all shows them)`,
    zh: `另有 ${rest.length} 条同类结果（--all 显示全部）`,
  };
  return [...lines, `${INDENT}${more[language]}${names && `: ${inert(names)}`}`];
}

function describe({ severity, service, check, cause, fix }: Finding, language: Language): string {
  const source = paint('dim', `(${service}: ${check})`);
  const head = `${paintState(severity, severity.padEnd(INDENT.length))}${inert(cause[language])} ${source}`;
  return fix ? `${head}\n${INDENT}→ ${inert(fix[language])}` : head;
}
