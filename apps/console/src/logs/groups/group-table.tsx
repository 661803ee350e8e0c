import { parseStat, type LogAggregate, type LogGroup } from '@bls/protocol';
import { ArrowDown } from 'lucide-react';
import { Link } from 'wouter';
import { percent, seriesTone } from '../../charts/index.js';
import { Button, Dot, Table, type Cell } from '../../controls/index.js';
import { changedAddress, changeParams } from '../../navigation/address.js';
import { formatShare } from '../fields/field-order.js';
import { oneLine } from '../line-fields.js';
import { narrowedToGroup, type Search } from '../search/search.js';
import { formatStat, groupId } from './groups.js';
import { words } from './words.js';

interface Props extends Search, LogAggregate {
  /** The groups that the chart draws, in the order of their colours. */
  seriesIds: string[];
}

export function groupName(key: LogGroup['key'], field: string): string {
  const value = key[field] ?? null;
  return value === null ? words.absent(field) : oneLine(value) || '""';
}

/** One row for each group. Each row is a link to its lines. */
export function GroupTable({ filter, by, stats, groups, matched, seriesIds }: Props) {
  const [first] = stats;
  const largest = Math.max(...groups.map(({ values }) => Math.abs(values[first] ?? 0))) || 1;
  const heading = (stat: string) => {
    const order = () => changeParams({ stat: [...new Set([stat, ...stats])] });
    const orders = stat === first && { icon: ArrowDown, 'aria-pressed': true };
    return <Button look="quiet small" label={stat} title={words.orderBy(stat)} onClick={order} {...orders} />;
  };
  const cells = ({ key, values }: LogGroup): Cell[] => {
    const tone = seriesIds[0] ? seriesTone(seriesIds.indexOf(groupId({ key }))) : 'busy';
    const link = (
      <Link
        data-row-focus
        title={words.showLines}
        href={changedAddress({ ...narrowedToGroup(filter, key), view: 'lines' })}
      >
        {seriesIds[0] && <Dot tone={tone} />}
        {by[0] ? groupName(key, by[0]) : words.allLines}
      </Link>
    );
    const figure = (stat: string) => (
      <>
        {formatStat(values[stat])}{' '}
        {parseStat(stat)?.kind === 'count' && (
          <small className="wide-only">{formatShare(values[stat] ?? 0, matched)}</small>
        )}
      </>
    );
    const width = percent(Math.abs(values[first] ?? 0) / largest);
    return [
      [by[0] ?? words.groups, link, 'breakable mono'],
      ...by.slice(1).map((field): Cell => [field, groupName(key, field), 'breakable mono']),
      ...stats.map((stat): Cell => [heading(stat), figure(stat), 'number']),
      ['', <i data-tone={tone} style={{ width }} />, 'bar wide-only'],
    ];
  };
  return <Table className="group-table" label={words.groups} rows={groups} keyOf={groupId} cells={cells} />;
}
