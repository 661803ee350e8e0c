import {
  commandSpan,
  explain,
  haltsOf,
  MINUTE,
  shownPhase,
  type AuditEntry,
  type Command,
} from '@bls/protocol';
import { Link } from 'wouter';
import { Answer, Button, dotted, Facts, Modal, Notice, type Fact } from '../controls/index.js';
import { refusalTitle } from '../controls/refusal-words.js';
import { address, changedAddress, changeParams } from '../navigation/address.js';
import { language } from '../preferences/language.js';
import { format, Moment, rangeOf, rangeUpToNow, serverNow } from '../time/index.js';
import { useLiveEntry } from './audit-queries.js';
import { CommandActions } from './command-actions.js';
import { entryTitle, ReachNotes, reachText, requestFacts } from './command-text.js';
import { PhaseBadge } from './phase-badge.js';
import { TargetResults } from './target-results.js';
import { words } from './words.js';
import './commands.css';

/** Opens over any page whose address has an `id`, and follows the command live. */
export function CommandDrawer({ commandId }: { commandId: string }) {
  const state = useLiveEntry(commandId);
  const title = state.data ? entryTitle(state.data) : words.command;
  return (
    <Modal shape="drawer" title={title} onClose={() => changeParams({ id: null })}>
      <Answer to={state}>{(entry) => <Entry {...entry} />}</Answer>
    </Modal>
  );
}

function Entry(entry: AuditEntry) {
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
  return (
    <>
      <div className="row">
        <span role="status">
          <PhaseBadge phase={shownPhase(entry)} />
        </span>
        <span className="muted">{entry.kind === 'command' ? reachText(entry) : entry.summary?.message}</span>
        {command && <CommandActions {...command} />}
      </div>
      {command && <Notices {...command} />}
      {command && <Links {...command} />}
      <Facts facts={facts} />
      {command && <TargetResults {...command} />}
      {command?.events[0] && <Events {...command} />}
    </>
  );
}

/** What a person has to know about a command's state. */
function Notices(command: Command) {
  const { rollout, refusal, approval, reach, results, cannotApprove } = command;
  const halt = rollout?.state === 'halted' && rollout.halt;
  const earlier = !halt && haltsOf(command).at(-1);
  const earlierTitle = dotted(words.haltedEarlier, earlier && earlier.cause && words[earlier.cause]);
  const mayHaveRun = results.some(({ status }) => status === 'unknown');
  return (
    <>
      {halt && <Notice title={words[halt.cause]} quote={halt.message} why={halt.why} />}
      {earlier && <Notice tone="plain" title={earlierTitle} quote={earlier.reason} why={earlier.why} />}
      {mayHaveRun && <Notice title={words.mayHaveRun}>{words.checkFirst}</Notice>}
      {shownPhase(command) === 'partial' && <Notice>{words.notEverywhere}</Notice>}
      {refusal && (
        <Notice tone="plain" title={refusalTitle(refusal.code)} quote={refusal.message} code={refusal.code} />
      )}
      <ReachNotes {...reach} />
      {approval?.state === 'pending' && (
        <Notice tone="command">{words.approveBy(format.short(approval.expiresAt))}</Notice>
      )}
      {cannotApprove && cannotApprove.code !== 'own-request' && (
        <Notice
          tone="plain"
          title={words.cannotApprove}
          quote={cannotApprove.message}
          code={cannotApprove.code}
        />
      )}
    </>
  );
}

/** Where to look next. */
function Links(command: Command) {
  const project = command.projectName;
  const sent = commandSpan(command);
  const around = rangeUpToNow({ from: sent.from - 3 * MINUTE, to: sent.to + 10 * MINUTE }, serverNow());
  const since = { project, from: rangeOf(sent).from, byArrival: true };
  return (
    <div className="row">
      <Button look="small" label={words.timeline} href={address('/timeline', { project, ...around })} />
      <Button look="small" label={words.openLogs} href={address('/logs', since)} />
      <Button look="small" label={words.openErrors} href={address('/logs', { ...since, level: 'error' })} />
    </div>
  );
}

function Events({ events, approval }: Command) {
  // A rejection is stored as a cancellation.
  const cancelled = approval?.state === 'rejected' ? words.rejected : words.cancelled;
  return (
    <div className="breakable">
      <h3>{words.events}</h3>
      {events.map(({ at, type, by, reason = '', why }, index) => (
        <p key={index}>
          <span className="muted">{format.short(at)}</span>{' '}
          {dotted(type === 'cancelled' ? cancelled : words[type], by, explain({ reason, why }, language()))}
        </p>
      ))}
    </div>
  );
}
