import { commandLine, shownPhase, type AuditEntry, type Command } from '@bls/protocol';
import { Link } from 'wouter';
import { Facts, Modal, Reason, StateView, type Fact } from '../controls/index.js';
import { changedAddress, changeParams } from '../navigation/address.js';
import { Moment } from '../time/index.js';
import { useLiveEntry } from './audit-queries.js';
import { CommandActions } from './command-actions.js';
import { CommandNotices } from './command-notices.js';
import { PhaseBadge } from './phase-badge.js';
import { ReachText } from './reach-text.js';
import { requestFacts } from './request-text.js';
import { TargetResults } from './target-results.js';
import { words } from './words.js';
import './commands.css';

/** Opens over any page whose address has an `id`, and follows the command live. */
export function CommandDrawer({ commandId }: { commandId: string }) {
  const { state, again } = useLiveEntry(commandId);
  const title =
    state.data?.kind === 'command' ? commandLine(state.data) : words[state.data?.kind ?? 'command'];
  return (
    <Modal shape="drawer" title={title} onClose={() => changeParams({ id: null })}>
      <StateView state={state}>{(entry) => <Entry entry={entry} onChanged={again} />}</StateView>
    </Modal>
  );
}

function Entry({ entry, onChanged }: { entry: AuditEntry; onChanged: () => void }) {
  const phase = (
    <span role="status">
      <PhaseBadge phase={shownPhase(entry)} />
    </span>
  );
  if (entry.kind !== 'command')
    return (
      <>
        {phase}
        <p>{entry.summary?.message}</p>
        <EntryFacts entry={entry} />
      </>
    );
  return (
    <>
      <div className="row">
        {phase}
        <span className="muted">
          <ReachText command={entry} />
        </span>
        <div className="row push">
          <CommandActions command={entry} onDone={onChanged} />
        </div>
      </div>
      <CommandNotices command={entry} />
      <EntryFacts entry={entry} />
      <TargetResults command={entry} />
      <Events command={entry} />
    </>
  );
}

function EntryFacts({ entry }: { entry: AuditEntry }) {
  const command = entry.kind === 'command' ? entry : undefined;
  const linkTo = (id: string) => (
    <p key={id}>
      <Link href={changedAddress({ id })}>{id}</Link>
    </p>
  );
  const facts: Fact[] = [
    [words.project, command?.projectName],
    ...(command ? requestFacts(command) : []),
    [words.who, entry.requestedBy],
    [words.when, <Moment at={entry.createdAt} full />],
    [words.reason, entry.reason],
    [words.cameOnline, command?.reach.joined.join(', ')],
    [words.wentAway, command?.reach.left.join(', ')],
    [words.retryOf, command?.retryOf && linkTo(command.retryOf)],
    [words.retriedAs, command?.retriedAs?.[0] && command.retriedAs.map(linkTo)],
    [words.id, <code>{entry.commandId}</code>],
  ];
  return <Facts facts={facts} />;
}

function Events({ command: { events, approval } }: { command: Command }) {
  if (events.length === 0) return null;
  // A rejection is stored as a cancellation.
  const cancelled = approval?.state === 'rejected' ? words.rejected : words.cancelled;
  return (
    <>
      <h3>{words.events}</h3>
      <ol>
        {events.map(({ at, type, by, reason, why }, index) => (
          <li key={index} className="breakable">
            <span className="muted">
              <Moment at={at} />
            </span>{' '}
            {[type === 'cancelled' ? cancelled : words[type], by].filter(Boolean).join(' · ')}
            {reason && ' · '}
            {reason && (why ? <Reason reason={reason} why={why} /> : reason)}
          </li>
        ))}
      </ol>
    </>
  );
}
