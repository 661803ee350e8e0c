import { phaseOf, type AuditEntry, type Command } from '@bls/protocol';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'wouter';
import { FailureNotice } from '../controls/failure-notice.js';
import { Modal } from '../controls/modal.js';
import { Notice } from '../controls/notice.js';
import { Loading } from '../controls/panel.js';
import { address, changedAddress, changeParams } from '../navigation/address.js';
import { useClockFace } from '../time/clock-face.js';
import { MINUTE } from '../time/durations.js';
import { Moment } from '../time/moment.js';
import { serverNow } from '../time/server-clock.js';
import { rangeOf } from '../time/time-range.js';
import { useLiveEntry } from './audit-queries.js';
import { CommandActions } from './command-actions.js';
import { commandLine } from './draft.js';
import { PhaseBadge } from './phase-badge.js';
import { TargetResults } from './target-results.js';
import { useCommandWords } from './words.js';
import './commands.css';

/** Opens over any page whose address has an `id`, and follows the command live. */
export function CommandDrawer({ commandId }: { commandId: string }) {
  const words = useCommandWords();
  const { entry, failure, again } = useLiveEntry(commandId);
  const title = entry?.kind === 'command' ? commandLine(entry) : words[entry?.kind ?? 'command'];
  return (
    <Modal shape="drawer" title={title} onClose={() => changeParams({ id: null })}>
      <FailureNotice error={failure} />
      {!entry && !failure && <Loading />}
      {entry && (
        <>
          <div className="row">
            <span role="status">
              <PhaseBadge phase={phaseOf(entry)} />
            </span>
            {entry.kind === 'command' && (
              <span className="muted">{words.reached(entry.reach.reached, entry.reach.instances)}</span>
            )}
            <div className="row push">
              {entry.kind === 'command' && <CommandActions command={entry} onDone={again} />}
            </div>
          </div>
          {entry.kind === 'command' ? <Standing command={entry} /> : <p>{entry.summary?.message}</p>}
          <Facts entry={entry} />
          {entry.kind === 'command' && <TargetResults command={entry} />}
          {entry.kind === 'command' && <Events command={entry} />}
        </>
      )}
    </Modal>
  );
}

function Standing({ command }: { command: Command }) {
  const [words, face] = [useCommandWords(), useClockFace()];
  const { rollout, refusal, approval, reach, projectName: project, createdAt } = command;
  const halt = rollout?.state === 'halted' && rollout.halt;
  const around = rangeOf({ from: createdAt - 3 * MINUTE, to: createdAt + 10 * MINUTE });
  const to = Date.parse(around.to) < serverNow() ? around.to : undefined;
  return (
    <>
      {halt && (
        <Notice tone="warn" title={words[halt.cause]}>
          <span lang="en">{halt.message}</span>
        </Notice>
      )}
      {[refusal?.message ?? [], reach.notes].flat().map((note) => (
        <Notice key={note} tone="plain">
          <span lang="en">{note}</span>
        </Notice>
      ))}
      {approval?.state === 'pending' && (
        <Notice tone="command">{words.approveBy(face.short(approval.expiresAt))}</Notice>
      )}
      <div className="row">
        <Link className="button small" href={address('/timeline', { project, from: around.from, to })}>
          {words.openTimeline}
        </Link>
        <Link
          className="button small"
          href={address('/logs', {
            project,
            level: 'error',
            from: rangeOf({ from: createdAt, to: createdAt }).from,
            to,
          })}
        >
          {words.openErrors}
        </Link>
      </div>
    </>
  );
}

function Facts({ entry }: { entry: AuditEntry }) {
  const words = useCommandWords();
  const command = entry.kind === 'command' ? entry : undefined;
  const facts: [string, ReactNode][] = [
    [words.project, command?.projectName],
    [words.targets, command && [words[command.target], command.instance].filter(Boolean).join(' · ')],
    [words.args, command?.args.length ? <code>{JSON.stringify(command.args)}</code> : null],
    ['extraArgs', command?.extraArgs && <code>{JSON.stringify(command.extraArgs)}</code>],
    [words.who, entry.requestedBy],
    [words.when, <Moment at={entry.createdAt} full />],
    [words.reason, entry.reason],
    [words.cameOnline, command?.reach.joined.join(', ')],
    [words.wentAway, command?.reach.left.join(', ')],
    [
      words.retryOf,
      command?.retryOf && <Link href={changedAddress({ id: command.retryOf })}>{command.retryOf}</Link>,
    ],
    [words.id, <code>{entry.commandId}</code>],
  ];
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

function Events({ command: { events } }: { command: Command }) {
  const words = useCommandWords();
  if (events.length === 0) return null;
  return (
    <>
      <h3>{words.events}</h3>
      <ol>
        {events.map(({ at, type, by, reason }, index) => (
          <li key={index} className="breakable">
            <span className="muted">
              <Moment at={at} />
            </span>{' '}
            {[words[type], by, type !== 'halted' && reason].filter(Boolean).join(' · ')}
          </li>
        ))}
      </ol>
    </>
  );
}
