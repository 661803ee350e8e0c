import { commandSpan, haltsOf, MINUTE, shownPhase, type Command } from '@bls/protocol';
import { Link } from 'wouter';
import { Notice, Reason } from '../controls/index.js';
import { words as refusalWords } from '../controls/refusal-words.js';
import { address } from '../navigation/address.js';
import { format, rangeOf, serverNow } from '../time/index.js';
import { words } from './words.js';

/** What a person has to know about a command's state, and where to look next. */
export function CommandNotices({ command }: { command: Command }) {
  const { rollout, refusal, approval, reach, results, cannotApprove, projectName: project } = command;
  const refusals: Partial<Record<string, string>> = refusalWords;
  const halt = rollout?.state === 'halted' && rollout.halt;
  const earlierHalt = !halt && haltsOf(command).at(-1);
  const sent = commandSpan(command);
  const around = rangeOf({ from: sent.from - 3 * MINUTE, to: sent.to + 10 * MINUTE });
  const to = Date.parse(around.to) < serverNow() ? around.to : undefined;
  const since = { project, from: rangeOf(sent).from, byArrival: true };
  return (
    <>
      {halt && (
        <Notice tone="warn" title={words[halt.cause]}>
          <Reason reason={halt.message} why={halt.why} />
        </Notice>
      )}
      {earlierHalt && (
        <Notice
          tone="plain"
          title={[words.haltedEarlier, earlierHalt.cause && words[earlierHalt.cause]]
            .filter(Boolean)
            .join(' · ')}
        >
          <Reason reason={earlierHalt.reason ?? ''} why={earlierHalt.why} />
        </Notice>
      )}
      {results.some(({ status }) => status === 'unknown') && (
        <Notice tone="warn" title={words.mayHaveRun}>
          {words.checkFirst}
        </Notice>
      )}
      {shownPhase(command) === 'partial' && <Notice tone="warn">{words.notEverywhere}</Notice>}
      {refusal && <Notice tone="plain" title={refusals[refusal.code]} quote={refusal.message} />}
      {reach.notes.map((note) => (
        <Notice key={note} tone="plain" quote={note} />
      ))}
      {approval?.state === 'pending' && (
        <Notice tone="command">{words.approveBy(format.short(approval.expiresAt))}</Notice>
      )}
      {cannotApprove && cannotApprove.code !== 'own-request' && (
        <Notice tone="plain" title={words.cannotApprove} quote={cannotApprove.message} />
      )}
      <div className="row">
        <Link className="button small" href={address('/timeline', { project, from: around.from, to })}>
          {words.openTimeline}
        </Link>
        <Link className="button small" href={address('/logs', since)}>
          {words.openLogs}
        </Link>
        <Link className="button small" href={address('/logs', { ...since, level: 'error' })}>
          {words.openErrors}
        </Link>
      </div>
    </>
  );
}
