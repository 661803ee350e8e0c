import type { Deploy, Span } from '@bls/protocol';
import { uniqBy } from 'es-toolkit';
import { inParallel } from '../../concurrency/index.js';
import { imageTag } from '../../registry/index.js';
import { groupedBy } from '../../text/index.js';
import { HOUR, SECOND } from '../../time/index.js';
import type { TimelineSources, ImageSighting } from '../ports.js';

/** An image is new when its container logged under another one this recently. */
const LOOKBACK = HOUR;
const STEPS = 500;
const MOST_DEPLOYS = 10;

export function imageSearchSpan({ from, to }: Span): Span {
  return { from: Math.max(0, from - LOOKBACK), to: to + 1 };
}

/**
 * For a project that has only logs to go by: each new image in its envelopes is a deploy, from its first line.
 * Null when not every line was read.
 */
export async function imageDeploys(
  sources: TimelineSources,
  project: string,
  view: Span,
): Promise<Deploy[] | null> {
  const span = imageSearchSpan(view);
  const step = Math.ceil((span.to - span.from) / STEPS / SECOND) * SECOND;
  const fineStep = Math.max(SECOND, Math.ceil(step / STEPS));
  const sightings = await sources.images(project, span, step);
  if (!sightings) return null;
  return inParallel(newImages(sightings).slice(-MOST_DEPLOYS), async ({ at, container, image, previous }) => {
    const seconds = await sources.images(project, { from: at, to: at + step }, fineStep);
    const first = seconds?.find((each) => each.container === container && each.image === image);
    const changes = [{ kind: 'image' as const, container, from: previous, to: image }];
    const versions = { version: imageTag(image), previous: imageTag(previous) };
    return { at: first?.at ?? at, ...versions, instances: [], changes };
  });
}

function newImages(sightings: ImageSighting[]): (ImageSighting & { previous: string })[] {
  return [...groupedBy(sightings, ({ container }) => container).values()]
    .map((own) => uniqBy(own, ({ image }) => image))
    .flatMap((firsts) =>
      firsts.flatMap((first) => {
        const earlier = firsts.findLast(({ at }) => at < first.at);
        return earlier ? { ...first, previous: earlier.image } : [];
      }),
    )
    .sort((a, b) => a.at - b.at);
}
