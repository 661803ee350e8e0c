import { Buffer } from 'node:buffer';
import type { TriedEvent, TriedLines, TryLinesRequest } from '@bls/protocol';
import { isoOrNull, type Millis } from '../../time/index.js';
import { withoutColour } from '../line/colour.js';
import { UTF_8 } from '../line/line-settings.js';
import { bytesOfEntries, EventJoiner } from '../line/multiline/event-joiner.js';
import { withMasks } from '../line/masks/mask-rules.js';
import { compilePattern } from '../line/pattern.js';
import type { LogPolicies } from '../policy.js';
import type { LineRouter } from './line-router.js';
import { postedLines } from './posted-lines.js';

/** Shows how pasted lines would be routed and read. It stores nothing. */
export class LineTrial {
  constructor(
    private readonly router: LineRouter,
    private readonly policies: LogPolicies,
  ) {}

  read(request: TryLinesRequest, now?: Millis): TriedLines {
    const routed = this.router.routeLines(postedLines(Buffer.from(request.text)), request.project);
    return {
      lines: [...routed].flatMap(([project, entries]) => this.eventsOf(project, entries, request, now)),
    };
  }

  private eventsOf(
    project: string,
    entries: Uint8Array[],
    request: TryLinesRequest,
    now?: Millis,
  ): TriedEvent[] {
    const policy = this.policies(project);
    const joiner = new EventJoiner({
      ...policy,
      // Pasted text is already decoded.
      encoding: UTF_8,
      zone: request.logTimezone ?? policy.zone,
      patterns: request.logPatterns ?? policy.patterns,
      multiline: request.logMultiline ?? policy.multiline,
      masks: withMasks(policy.masks, request),
    });
    joiner.addAll(entries, 0);
    const { mapper } = joiner;
    const patterns = mapper.settings.patterns.map((source) => compilePattern(source));
    return joiner.finish().events.map((event) => {
      const { time, level, message, metadata } = mapper.map(bytesOfEntries(event.entries), now);
      const [head = ''] = withoutColour(event.lines[0]?.text ?? '').split('\n', 1);
      const isTried = patterns.length > 0 && !event.lines[0]?.fields;
      const pattern = isTried ? patterns.findIndex((each) => each.test(head.trimEnd())) + 1 : undefined;
      const entries = event.entries.length;
      return { project, timestamp: isoOrNull(time), level, message, metadata, entries, pattern };
    });
  }
}
