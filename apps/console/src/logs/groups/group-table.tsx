import { parseStat, type LogAggregate, type LogGroup } from '@bls/protocol';
import { ArrowDown } from 'lucide-react';
import { Link } from 'wouter';
import { seriesTone } from '../../charts/series-lines.js';
import { moveAmongRows } from '../../controls/index.js';
import { changedAddress, changeParams } from '../../navigation/address.js';
import { formatShare } from '../fields/field-order.js';
import { oneLine } from '../line-fields.js';
import { narrowedToGroup, type Search } from '../search/search.js';
import { formatStat, groupId } from './groups.js';
import { words } from './words.js';

interface Props {
  search: Search;
  answer: LogAggregate;
  /** The groups that the chart draws, in the order of their colours. */
  seriesIds: string[];
}

/** One row for each group. Each row is a link to its lines. */
export function GroupTable({ search: { filter, by, stats }, answer: { groups, matched }, seriesIds }: Props) {
  const [first] = stats;
  const largest = Math.max(...groups.map(({ values }) => Math.abs(values[first] ?? 0))) || 1;

  const row = (group: LogGroup) => {
    const [id, { key, values }] = [groupId(group), group];
    const [name = words.allLines, ...otherNames] = by.map((field) => {
      const value = key[field] ?? null;
      return value === null ? <span className="muted">{words.absent(field)}</span> : oneLine(value) || '""';
    });
    return (
      <tr
        key={id}
        className="clickable"
        data-tone={seriesIds.length > 0 ? seriesTone(seriesIds.indexOf(id)) : 'busy'}
      >
        <td className="mono key">
          <Link
            data-row-focus
            title={words.showLines}
            href={changedAddress({ ...narrowedToGroup(filter, key), view: 'lines' })}
          >
            {seriesIds.length > 0 && <span className="dot" />}
            {name}
          </Link>
        </td>
        {otherNames.map((otherName, index) => (
          <td key={index} className="mono key">
            {otherName}
          </td>
        ))}
        {stats.map((stat) => (
          <td key={stat} className="number">
            {formatStat(values[stat])}
            {parseStat(stat)?.kind === 'count' && (
              <>
                {' '}
                <span className="share muted wide-only">{formatShare(values[stat] ?? 0, matched)}</span>
              </>
            )}
          </td>
        ))}
        <td className="bar wide-only" aria-hidden>
          <i style={{ width: `${(100 * Math.abs(values[first] ?? 0)) / largest}%` }} />
        </td>
      </tr>
    );
  };
  return (
    <table className="group-table" aria-label={words.groups} onKeyDown={moveAmongRows}>
      <thead>
        <tr>
          {(by.length > 0 ? by : [words.groups]).map((field) => (
            <th key={field} scope="col">
              {field}
            </th>
          ))}
          {stats.map((stat) => (
            <th
              key={stat}
              scope="col"
              className="number"
              aria-sort={stat === first ? 'descending' : undefined}
            >
              {stat === first ? (
                <>
                  <ArrowDown /> {stat}
                </>
              ) : (
                <button
                  title={words.orderBy(stat)}
                  onClick={() => changeParams({ stat: [...new Set([stat, ...stats])] })}
                >
                  {stat}
                </button>
              )}
            </th>
          ))}
          <td className="bar wide-only" aria-hidden />
        </tr>
      </thead>
      <tbody>{groups.map(row)}</tbody>
    </table>
  );
}
