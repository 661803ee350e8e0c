import type { Command } from '@bls/protocol';
import { CodeBlock, type Fact } from '../controls/index.js';
import { extraArgsText } from './draft.js';
import { words } from './words.js';

/** What a command sends, and to whom. */
export function requestFacts(command: Command): Fact[] {
  const { target, results, instance, args, extraArgs, http } = command;
  const instances = results.flatMap((result) => result.instances).join(', ') || instance;
  return [
    [words.targets, [words[target], instances].filter(Boolean).join(' · ')],
    [words.args, args.length > 0 && <code>{JSON.stringify(args)}</code>],
    ['extraArgs', extraArgs && <code>{extraArgsText(command)}</code>],
    [words.request, http && <RequestText {...http} />],
  ];
}

interface Props {
  method: string;
  path?: string;
  headers: Record<string, string>;
  body?: string;
}

/** An HTTP request, with its body exactly as it is sent. */
export function RequestText({ method, path = '', headers, body = '' }: Props) {
  const headerLines = Object.entries(headers).map(([name, value]) => `${name}: ${value}`);
  return <CodeBlock>{[`${method} ${path}`.trim(), ...headerLines, '', body].join('\n').trimEnd()}</CodeBlock>;
}
