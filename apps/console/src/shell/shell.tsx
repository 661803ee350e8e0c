import { Compass, Lock } from 'lucide-react';
import { useEffect } from 'react';
import { Redirect, useLocation } from 'wouter';
import { CommandDrawer } from '../commands/command-drawer.js';
import { Empty } from '../controls/index.js';
import { useParams } from '../navigation/address.js';
import { LiveProjects } from '../projects/live-projects.js';
import { useMay } from '../session/identity.js';
import { ConfigBanner } from './config-banner.js';
import { ErrorBoundary } from './error-boundary.js';
import { pageAt, PAGES } from './pages.js';
import { TopBar } from './top-bar.js';
import { words } from './words.js';
import './shell.css';

export function Shell() {
  const may = useMay();
  const params = useParams();
  const [path] = useLocation();
  const page = pageAt(path);
  const allowed = PAGES.filter(({ needs }) => may(needs));
  const commandId = params.get('id');
  useEffect(listenForSearchKey, []);

  if (path === '/' && allowed[0] && allowed[0] !== page) return <Redirect to={allowed[0].path} replace />;
  return (
    <LiveProjects>
      <title>
        {[params.get('project'), page && words[page.name], 'BLS Project Console'].filter(Boolean).join(' · ')}
      </title>
      <div className="shell">
        <TopBar pages={allowed} current={page} />
        <ConfigBanner />
        <main id="content" tabIndex={-1}>
          <ErrorBoundary key={path}>
            {!page && <Empty icon={Compass} title={words.noSuchPage} />}
            {page &&
              (may(page.needs) ? (
                <page.view />
              ) : (
                <Empty icon={Lock} title={words.notForRole}>
                  {words.askAdmin}
                </Empty>
              ))}
            {commandId && may('commands:read') && <CommandDrawer key={commandId} commandId={commandId} />}
          </ErrorBoundary>
        </main>
      </div>
    </LiveProjects>
  );
}

function listenForSearchKey(): () => void {
  const focusSearch = (event: KeyboardEvent) => {
    if (event.key !== '/' || (event.target as Element).closest('input, textarea, select, [role=dialog]'))
      return;
    event.preventDefault();
    document.querySelector<HTMLElement>('[aria-keyshortcuts="/"]')?.focus();
  };
  addEventListener('keydown', focusSearch);
  return () => removeEventListener('keydown', focusSearch);
}
