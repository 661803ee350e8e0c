import type { RecordsPage } from '@bls/protocol';
import { Link } from 'wouter';
import { Empty, ScopeNote } from '../controls/index.js';
import { changedAddress, useParams } from '../navigation/address.js';
import { words } from './words.js';

/** Gives the service's reason for an empty page, and the way out where there is one. */
export function NoRecords({ empty }: Pick<RecordsPage, 'empty'>) {
  const params = useParams();
  const { reason, projects } = empty ?? { reason: 'no-records', projects: [] };
  const names = projects.join(', ');
  const anyTime = (
    <Link href={changedAddress({ from: null, to: null, page: null })}>{words.showAnyTime}</Link>
  );
  switch (reason) {
    case 'past-last-page':
      return (
        <Empty title={words.pastLastPage}>
          <Link href={changedAddress({ page: null })}>{words.firstPage}</Link>
        </Empty>
      );
    case 'past-cap':
      return <Empty title={words.pastCap}>{anyTime}</Empty>;
    case 'outside-period':
      return <Empty title={words.outsidePeriod}>{anyTime}</Empty>;
    default:
      return (
        <Empty title={words.none}>
          {reason === 'list-mode' && <p className="breakable">{words.listMode(names)}</p>}
          {reason === 'evicted' && <p className="breakable">{words.evicted(names)}</p>}
          <p>{words.exactId}</p>
          <ScopeNote of="records:read" />
          {params.has('project') && (
            <Link href={changedAddress({ project: null })}>{words.lookEverywhere}</Link>
          )}
        </Empty>
      );
  }
}
