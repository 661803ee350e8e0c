import type { Deploy, Span } from '@bls/protocol';
import { uniqBy } from 'es-toolkit';
import { imageTag } from '../../registry/index.js';
import { groupedBy } from '../../text/index.js';
import { HOUR, SECOND } from '../../time/index.js';
import type { ImageSighting, TimelineSources } from './ports.js';

/** An image is new when its container logged under another one this recently. */
const LOOKBACK = HOUR;
const STEPS = 500;
const MOST_DEPLOYS = 10;

/** For a project that has only logs to go by: each new image in its envelopes is a deploy, from its first line. */
export async function imageDeploys(
  sources: TimelineSources,
  project: string,
  { from, to }: Span,
): Promise<Deploy[]> {
  const span = { from: Math.max(0, from - LOOKBACK), to: to + 1 };
  const step = Math.ceil((span.to - span.from) / STEPS / SECOND) * SECOND;
  const found = newImages(await sources.images(project, span, step)).slice(-MOST_DEPLOYS);
  return Promise.all(
    found.map(async ({ at, container, image, previous }): Promise<Deploy> => {
      const seconds = await sources.images(
        project,
        { from: at, to: at + step },
        Math.max(SECOND, Math.ceil(step / STEPS)),
      );
      const first = seconds.find((each) => each.container === container && each.image === image);
      const changes = [{ kind: 'image' as const, container, from: previous, to: image }];
      return {
        at: first?.at ?? at,
        version: imageTag(image),
        previous: imageTag(previous),
        instances: [],
        changes,
      };
    }),
  );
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
