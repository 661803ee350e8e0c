import { fieldTerm, SECOND, type InstancePod } from '@bls/protocol';
import { Link } from 'wouter';
import { address } from '../navigation/address.js';
import { format, rangeOf } from '../time/index.js';
import { words } from './words.js';

interface Props {
  project: string;
  instanceId: string;
  pod: InstancePod;
}

/** Why a pod died or cannot run, as `kubectl describe` would tell. */
export function PodDetails({ project, instanceId, pod }: Props) {
  const { message, exits = [], warnings = [] } = pod;
  const name = instanceId.replace(/^.*\//, '');
  return (
    <>
      {message && (
        <p className="breakable" lang="en">
          {message}
        </p>
      )}
      {exits.toReversed().map(({ at, startedAt, container, reason, exitCode }) => {
        const query = `${fieldTerm('pod', name)} ${fieldTerm('container', container)}`;
        // Kubernetes gives these times in whole seconds.
        const run = rangeOf({ from: startedAt, to: at + SECOND });
        return (
          <p key={`${container} ${at}`} className="muted breakable">
            {format.short(at)} · {words.exited(container, reason, exitCode)} ·{' '}
            <Link href={address('/logs', { project, query, ...run })}>{words.lastLines}</Link>
          </p>
        );
      })}
      {warnings.toReversed().map(({ at, reason, message: text, count }, index) => (
        <p key={index} className="muted breakable">
          {format.short(at)} · {words.warningEvent(reason, count)} <span lang="en">{text}</span>
        </p>
      ))}
    </>
  );
}
