import { Activity, Boxes, Bug, ScrollText, Settings, SquareTerminal, UserSearch } from 'lucide-react';
import { AdminPage } from '../admin/admin-page.js';
import { CommandsPage } from '../commands/commands-page.js';
import { ErrorsPage } from '../errors/errors-page.js';
import { LogsPage } from '../logs/logs-page.js';
import { ProjectsPage } from '../projects/projects-page.js';
import { RecordsPage } from '../records/records-page.js';
import { TimelinePage } from '../timeline/timeline-page.js';

/** These parameters come along from the page before, so that one incident stays in view. */
const carries = ['project', 'from', 'to'];

export const PAGES = [
  { name: 'projects', needs: 'projects:read', icon: Boxes, view: ProjectsPage, carries: [] },
  { name: 'timeline', needs: 'projects:read', icon: Activity, view: TimelinePage, carries },
  { name: 'logs', needs: 'logs:read', icon: ScrollText, view: LogsPage, carries },
  { name: 'errors', needs: 'logs:read', icon: Bug, view: ErrorsPage, carries },
  { name: 'commands', needs: 'commands:read', icon: SquareTerminal, view: CommandsPage, carries },
  { name: 'records', needs: 'records:read', icon: UserSearch, view: RecordsPage, carries: [] },
  { name: 'admin', needs: 'doctor:read', icon: Settings, view: AdminPage, carries: [] },
] as const;

export type Screen = (typeof PAGES)[number];

export function pathOf({ name }: Screen): string {
  return name === 'projects' ? '/' : `/${name}`;
}
