import type { Overview, Timeline, TimelineChange } from '@bls/protocol';
import { useQueries } from '@tanstack/react-query';
import { use } from 'react';
import { Link } from 'wouter';
import { rangeRead, stateOf, type ViewState } from '../api/index.js';
import { PlotContext } from '../charts/index.js';
import { dotted } from '../controls/index.js';
import { format, type TimeRange } from '../time/index.js';
import { describeEntry } from './entry-description.js';

/** A mark closer than this to the next one is only a line, so that no link covers another. */
const MARK_WIDTH = 24;
/** Each project costs a request, and the marks of many would hide the chart. */
const MOST_PROJECTS = 5;

/** The deploys and commands of a few projects, oldest first. `lacking` says that some could not be read. */
export function useChanges(projects: string[], range: TimeRange) {
  const asked = projects.length > MOST_PROJECTS ? [] : projects;
  const queries = asked.map((project) =>
    rangeRead('/api/timeline', { project, kind: ['deploy', 'command'] }, range, 2),
  );
  const states = useQueries({ queries }).map(stateOf) as ViewState<Timeline>[];
  const changes = states.flatMap(({ data }) => data?.events ?? []) as TimelineChange[];
  return { changes: changes.sort((a, b) => a.at - b.at), lacking: states.some(lacksEvents) };
}

export function lacksEvents({ data, failure }: ViewState<Timeline | Overview>): boolean {
  return Boolean(failure ?? data?.unanswered[0] ?? data?.incomplete[0]);
}

/** Deploys and commands as lines across a chart. `changes` is oldest first. */
export function ChangeMarks({ changes }: { changes: TimelineChange[] }) {
  const { span, x } = use(PlotContext);
  const shown = changes.filter(({ at }) => at >= span.from && at <= span.to);
  const mark = (change: TimelineChange, index: number) => {
    const next = shown[index + 1];
    const { icon: Icon, tone, title, href } = describeEntry('', change);
    const label = dotted(title, format.short(change.at));
    const named = { title: label, 'aria-label': label, children: <Icon /> };
    const handle =
      change.kind === 'deploy' ? <span role="img" {...named} /> : <Link href={href} {...named} />;
    return (
      <span key={index} className="marker" data-tone={tone} style={{ left: x(change.at) }}>
        {(!next || x(next.at) - x(change.at) >= MARK_WIDTH) && handle}
      </span>
    );
  };
  return <div className="plot-area marks">{shown.map(mark)}</div>;
}
