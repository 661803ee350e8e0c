import { ApiFailure } from '../api/failure.js';
import { Button } from './button.js';
import { Notice, Reason } from './notice.js';
import { refusalTitle } from './refusal-words.js';
import { serviceNames, words } from './words.js';

interface Props {
  error: Error | null | undefined;
  onRetry?: () => unknown;
  /** What the failure means for this view. */
  effect?: string | false;
}

/** Says which service failed and why. The headline is in the viewer's language; the service's own words follow. */
export function FailureNotice({ error, onRetry, effect }: Props) {
  if (!error) return null;
  if (!(error instanceof ApiFailure))
    return (
      <Notice tone="bad" title={words.failed}>
        {error.message} {effect}
      </Notice>
    );
  const { problem, temporary, mayClear } = error;
  const service = serviceNames[error.service];
  const retry = onRetry && mayClear && <Button look="small" label={words.retry} onClick={onRetry} />;
  const text = effect || error.effect;
  // The gateway answers for a service that it cannot reach.
  if (!problem || problem.code === `${error.service}-unavailable`)
    return <Notice tone="bad" title={words.down(service)} text={text ?? words.othersWork} action={retry} />;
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
  const title = refusalTitle(problem.code) ?? headlines[problem.status] ?? words.refused;
  return (
    <Notice tone={temporary ? 'bad' : 'warn'} title={title} action={retry}>
      <Reason reason={problem.detail} code={problem.code} /> {text}
    </Notice>
  );
}
