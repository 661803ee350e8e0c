import type { Command } from '@bls/protocol';
import { Fragment, type ReactNode } from 'react';
import { extraArgsText } from './draft.js';
import { RequestText } from './request-text.js';
import { words } from './words.js';

export type Fact = [name: string, value: ReactNode];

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

/** Leaves out the facts that have no value. */
export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl className="facts">
      {facts
        .filter(([, value]) => Boolean(value))
        .map(([name, value]) => (
          <Fragment key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
    </dl>
  );
}
