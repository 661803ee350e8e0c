import { Boxes } from 'lucide-react';
import { isCurrent, useRead } from '../api/index.js';
import { Picker } from '../controls/index.js';
import { changeParams } from '../navigation/address.js';
import { useProjects } from './live-projects.js';
import { STATUS_TONES } from './status-badge.js';
import { words } from './words.js';

interface Props {
  chosen: string[];
  /** Without it, the choice goes to the page's address. */
  onChange?: (chosen: string[]) => void;
  multiple?: boolean;
  placeholder?: string;
  /** Names that the registry may not know, such as projects that send logs and no heartbeat. */
  others?: string[];
  only?: (projectName: string) => boolean;
}

export function ProjectPicker({ others = [], only = () => true, ...choice }: Props) {
  const { projects, state } = useProjects();
  const statuses = new Map(
    projects.map(({ projectName, status }) => [projectName, isCurrent(state) ? status : undefined]),
  );
  return (
    <Picker
      onChange={(project) => changeParams({ project })}
      {...choice}
      free
      label={words.project}
      icon={Boxes}
      placeholder={choice.placeholder ?? (choice.multiple ? words.allProjects : words.choose)}
      options={[...new Set([...statuses.keys(), ...others])].filter(only)}
      before={(name) => <span className="dot" data-tone={STATUS_TONES[statuses.get(name) ?? 'unknown']} />}
    />
  );
}

export function useProjectsWithLogs(): string[] | undefined {
  return useRead('/api/logs/projects', {}).data?.projects.map(({ project }) => project);
}
