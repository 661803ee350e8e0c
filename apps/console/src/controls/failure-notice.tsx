import type { ReactNode } from 'react';
import { ApiFailure } from '../api/failure.js';
import { Notice } from './notice.js';
import { words as refusalWords } from './refusal-words.js';
import { words } from './words.js';

interface Props {
  error: Error | null | undefined;
  onRetry?: () => unknown;
  /** What the failure means for this view. */
  children?: ReactNode;
}

/** Says which service failed and why. The headline is in the viewer's language; the service's own words follow. */
export function FailureNotice({ error, onRetry, children }: Props) {
  const refusals: Partial<Record<string, string>> = refusalWords;
  if (!error) return null;
  const retry = onRetry && (
    <button type="button" className="button small" onClick={() => void onRetry()}>
      {words.retry}
    </button>
  );
  if (!(error instanceof ApiFailure))
    return (
      <Notice tone="bad" title={words.failed} action={retry}>
        {error.message} {children}
      </Notice>
    );

  const { problem } = error;
  const service = words[error.service];
  // The gateway answers for a service that it cannot reach.
  if (!problem || problem.code === `${error.service}-unavailable`)
    return (
      <Notice tone="bad" title={words.down(service)} action={retry}>
        {children || words.othersWork}
      </Notice>
    );
  const headlines: Partial<Record<number, string>> = {
    400: words.invalid,
    401: words.unauthenticated,
    403: words.forbidden,
    404: words.notFound,
    410: words.gone,
    429: words.tooOften,
    500: words.broken(service),
    503: problem.code.startsWith('redis') ? words.noRedis(service) : words.unavailable(service),
  };
  return (
    <Notice
      tone={error.temporary ? 'bad' : 'warn'}
      title={refusals[problem.code] ?? headlines[problem.status] ?? words.refused}
      action={error.mayClear && retry}
    >
      <span lang="en">{problem.detail}</span> {children}
    </Notice>
  );
}
