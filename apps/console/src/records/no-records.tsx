import type { EmptyRecords } from '@bls/protocol';
import { Link } from 'wouter';
import { Empty } from '../controls/index.js';
import { changedAddress, useParams } from '../navigation/address.js';
import { words } from './words.js';

/** Gives the service's reason for an empty page, and the way out where there is one. */
export function NoRecords({ reason = 'no-records', projects = [] }: Partial<EmptyRecords>) {
  const inSomeProjects = useParams().has('project');
  const link = (text: string, changes: object) => <Link href={changedAddress(changes)}>{text}</Link>;
  if (reason === 'past-last-page')
    return <Empty title={words[reason]}>{link(words.firstPage, { page: null })}</Empty>;
  if (reason === 'past-cap' || reason === 'outside-period')
    return (
      <Empty title={words[reason]}>{link(words.showAnyTime, { from: null, to: null, page: null })}</Empty>
    );
  const cause = reason === 'no-records' ? undefined : words[reason](projects.join(', '));
  return (
    <Empty title={words.none} hint={cause} scope="records:read">
      <p>{words.exactId}</p>
      {inSomeProjects && link(words.lookEverywhere, { project: null })}
    </Empty>
  );
}
