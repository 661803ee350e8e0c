import { iso, type LogAggregate, type Span } from '@bls/protocol';
import { answeredAt, type QueryResult } from '../../api/index.js';
import { SeriesLines, seriesTone, seriesUnder } from '../../charts/series-lines.js';
import { TimePlot } from '../../charts/time-plot.js';
import { Answer } from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { format, rangeOf } from '../../time/index.js';
import { oneLine } from '../line-fields.js';
import { narrowedToGroup, type Search } from '../search/search.js';
import { formatStat, groupId, seriesOf } from './groups.js';
import { words } from './words.js';

const HEIGHT = 200;

interface Props {
  search: Search;
  span: Span;
  step: number;
  steps: QueryResult<LogAggregate>;
  /** The groups to draw, in the order of their colours. */
  seriesIds: string[];
}

/** The first stat of the largest groups over time. The table under it is its legend. */
export function GroupChart({
  search: {
    filter,
    range,
    stats: [stat],
  },
  span,
  step,
  steps,
  seriesIds,
}: Props) {
  const title = words.chart(stat, format.length(step));
  const stepAt = (at: number) => Math.floor(Math.min(at, span.to - 1) / step) * step;

  const chart = ({ groups, omitted, unfinished, missing }: LogAggregate) => {
    const countedUntil = unfinished || missing ? 0 : answeredAt(steps);
    const series = seriesIds.map((id) => seriesOf(id, groups, { stat, span, step, countedUntil }));
    const keys = seriesIds.map((id) => groups.find((group) => groupId(group) === id)?.key ?? {});
    const labels = keys.map(
      (key) =>
        Object.entries(key)
          .map(([field, value]) => oneLine(value ?? words.absent(field)))
          .join(' · ') || stat,
    );
    const showLines = (at: number, top?: number) => {
      const key = top === undefined ? undefined : keys[seriesUnder(series, HEIGHT, at, top)];
      // Both ends of a range are included, and the first and last step can reach past the range.
      const from = Math.max(stepAt(at), range.from ? span.from : 0);
      const to = Math.min(stepAt(at) + step - 1, range.to ? span.to : Infinity);
      changeParams({ ...narrowedToGroup(filter, key ?? {}), view: 'lines', from: iso(from), to: iso(to) });
    };
    const readingsAt = (at: number) =>
      series.map((points, index) => ({
        label: labels[index] ?? '',
        value: formatStat(points[(stepAt(at) - stepAt(span.from)) / step]?.value),
        tone: seriesTone(index),
      }));
    return (
      <figure className="group-chart">
        <figcaption className="muted">
          {title}
          {omitted > 0 && ` · ${words.largestOnly(series.length)}`}
        </figcaption>
        <TimePlot
          label={title}
          hint={words.pointing}
          span={span}
          step={step}
          readingsAt={readingsAt}
          onPick={showLines}
          onZoom={(zoomed) => changeParams(rangeOf(zoomed))}
        >
          {(plot) => <SeriesLines plot={plot} series={series} height={HEIGHT} formatValue={formatStat} />}
        </TimePlot>
      </figure>
    );
  };
  return <Answer to={steps}>{chart}</Answer>;
}
