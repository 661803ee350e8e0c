import {
  commandLine,
  inert,
  inertJson,
  type AuditEntry,
  type Command,
  type HttpCommandRequest,
  type Reach,
} from '@bls/protocol';
import { CodeBlock, dotted, Notice, type Fact } from '../controls/index.js';
import { extraArgsText } from './draft.js';
import { unansweredCount } from './shown-phase.js';
import { words } from './words.js';

export function entryTitle(entry: AuditEntry): string {
  return entry.kind === 'command' ? commandLine(entry) : words[entry.kind];
}

export function reachText(command: Command): string {
  return command.refusal ? '' : words.reached(command.reach, unansweredCount(command));
}

export function ReachNotes({ notes }: Reach) {
  return notes.map((note) => <Notice key={note} tone="plain" quote={note} />);
}

/** What a command sends, and to whom. An approver reads this, so a character that reorders text is escaped. */
export function requestFacts(command: Command): Fact[] {
  const { target, results, instance, args, extraArgs, http } = command;
  const instances = results.flatMap((result) => result.instances).join(', ') || instance;
  return [
    [words.targets, dotted(words[target], instances)],
    [words.args, args.length > 0 && <code>{inertJson(args)}</code>],
    ['extraArgs', extraArgs && <code>{inert(extraArgsText(command) ?? '')}</code>],
    [words.request, http && <RequestText {...http} />],
  ];
}

/** An HTTP request, with its body exactly as it is sent. */
export function RequestText({ method, path = '', headers = {}, body = '' }: Partial<HttpCommandRequest>) {
  const headerLines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return <CodeBlock>{[`${method} ${path}`.trim(), ...headerLines, '', body].join('\n').trimEnd()}</CodeBlock>;
}
