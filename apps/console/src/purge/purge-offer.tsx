import { words } from './words.js';
import { useRead } from '../api/reads.js';
import { Checkbox } from '../controls/field.js';

export function useIsInListMode(name: string): boolean {
  const projects = useRead('/api/logs/projects', {}).data?.projects;
  return projects?.find(({ project }) => project === name)?.storage === 'list';
}

interface Props {
  project: string;
  taken: boolean;
  onChange: (taken: boolean) => void;
}

/** For the dialog that removes a project, whose log lines would stay. */
export function PurgeOffer({ project, taken, onChange }: Props) {
  if (useIsInListMode(project)) return <p>{words.listMode}</p>;
  return (
    <Checkbox checked={taken} onChange={onChange}>
      {words.offer}
    </Checkbox>
  );
}
