import { Compass, Lock } from 'lucide-react';
import { Redirect, useLocation } from 'wouter';
import { useMay } from '../api/index.js';
import { CommandDrawer } from '../commands/command-drawer.js';
import { dotted, Empty } from '../controls/index.js';
import { useParams } from '../navigation/address.js';
import { LiveProjects } from '../projects/live-projects.js';
import { ConfigBanner } from './config-banner.js';
import { ErrorBoundary } from './error-boundary.js';
import { PAGES, pathOf } from './pages.js';
import { TopBar } from './top-bar.js';
import { words } from './words.js';
import './shell.css';

export function Shell() {
  const may = useMay();
  const params = useParams();
  const [path] = useLocation();
  const page = PAGES.find((each) => pathOf(each) === `/${path.split('/')[1]?.toLowerCase()}`);
  const allowed = PAGES.filter(({ needs }) => may(needs));
  const commandId = params.get('id');
  if (path === '/' && allowed[0] && allowed[0] !== page) return <Redirect to={pathOf(allowed[0])} replace />;
  return (
    <LiveProjects>
      <title>{dotted(params.get('project'), page && words[page.name], 'BLS Project Console')}</title>
      <div className="shell">
        <TopBar pages={allowed} current={page} />
        {may('system:manage') && <ConfigBanner />}
        <main id="content" tabIndex={-1}>
          <div className="page">
            <ErrorBoundary key={path}>
              {page && <h1 className="for-readers">{words[page.name]}</h1>}
              {!page && <Empty icon={Compass} title={words.noSuchPage} />}
              {page && may(page.needs) && <page.view />}
              {page && !may(page.needs) && (
                <Empty icon={Lock} title={words.notForRole} hint={words.askAdmin} />
              )}
              {commandId && may('commands:read') && <CommandDrawer key={commandId} commandId={commandId} />}
            </ErrorBoundary>
          </div>
        </main>
      </div>
    </LiveProjects>
  );
}
