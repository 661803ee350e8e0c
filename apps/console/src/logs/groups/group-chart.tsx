import { iso, type LogAggregate, type Span } from '@bls/protocol';
import type { ViewState } from '../../api/index.js';
import { SeriesLines, seriesTone, seriesUnder, TimePlot, type Reading } from '../../charts/index.js';
import { dotted } from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { format } from '../../time/index.js';
import { narrowedToGroup, type Search } from '../search/search.js';
import { groupName } from './group-table.js';
import { formatStat, groupId, seriesOf } from './groups.js';
import { words } from './words.js';

const HEIGHT = 200;

interface Props extends Search {
  span: Span;
  step: number;
  steps: ViewState<LogAggregate>;
  /** The groups to draw, in the order of their colours. */
  seriesIds: string[];
}

/** The first stat of the largest groups over time. The table under it is its legend. */
export function GroupChart({ filter, range, stats: [stat], span, step, steps, seriesIds }: Props) {
  const { groups = [], omitted, unfinished, missing } = steps.data ?? {};
  const title = words.chart(stat, format.length(step));
  const stepAt = (at: number) => Math.floor(Math.min(at, span.to - 1) / step) * step;
  const countedUntil = unfinished || missing ? 0 : (steps.asOf ?? 0);
  const series = seriesIds.map((id) => seriesOf(id, groups, { stat, span, step, countedUntil }));
  const keys = seriesIds.map((id) => groups.find((group) => groupId(group) === id)?.key ?? {});
  const onPick = (at: number, top?: number) => {
    const key = top === undefined ? undefined : keys[seriesUnder(series, HEIGHT, at, top)];
    // Both ends of a range are included, and the first and last step can reach past the range.
    const from = Math.max(stepAt(at), range.from ? span.from : 0);
    const to = Math.min(stepAt(at) + step - 1, range.to ? span.to : Infinity);
    changeParams({ ...narrowedToGroup(filter, key ?? {}), view: 'lines', from: iso(from), to: iso(to) });
  };
  const readingsAt = (at: number) =>
    keys.map((key, index): Reading => [
      dotted(...Object.keys(key).map((field) => groupName(key, field))) || stat,
      formatStat(series[index]?.[(stepAt(at) - stepAt(span.from)) / step]?.value),
      seriesTone(index),
    ]);
  return (
    <div className="panel-body">
      <small>{dotted(title, omitted && words.largestOnly(series.length))}</small>
      <TimePlot label={title} hint={words.pointing} {...{ span, step, readingsAt, onPick }}>
        <SeriesLines series={series} height={HEIGHT} formatValue={formatStat} />
      </TimePlot>
    </div>
  );
}
