import type { Permission } from '@bls/protocol';
import { Boxes } from 'lucide-react';
import { useMay, useRead } from '../api/index.js';
import { Dot, Picker, type PickerProps } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { useProjects } from './live-projects.js';
import { listedStatus } from './project-list.js';
import { STATUS_LOOKS } from './status-badge.js';
import { words } from './words.js';

interface Props extends Partial<Pick<PickerProps, 'onChange' | 'multiple' | 'placeholder'>> {
  chosen: string[];
  /** Names that the registry may not know, such as projects that send logs and no heartbeat. */
  others?: string[];
  /** Offers only the projects for which the viewer holds this. */
  needs?: Permission;
}

/** Without `onChange`, the choice goes to the page's address. */
export function ProjectPicker({ others = [], needs, ...choice }: Props) {
  const { projects, current } = useProjects();
  const may = useMay();
  const statuses = new Map(projects.map((project) => [project.projectName, listedStatus(project)]));
  return (
    <Picker
      free
      label={words.project}
      icon={Boxes}
      placeholder={choice.multiple ? words.allProjects : words.choose}
      options={[...new Set([...statuses.keys(), ...others])].filter((name) => !needs || may(needs, name))}
      before={(name) => <Dot tone={STATUS_LOOKS[(current && statuses.get(name)) || 'unknown'].tone} />}
      onChange={(project) => changeParams({ project })}
      {...choice}
    />
  );
}

export function useProjectsWithLogs(): string[] | undefined {
  return useRead('/api/logs/projects', {}).data?.projects.map(({ project }) => project);
}
