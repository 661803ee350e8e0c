import { Link, Redirect, useLocation } from 'wouter';
import { useMay } from '../api/index.js';
import { PurgeTab } from '../purge/purge-tab.js';
import { AlertsTab } from './alerts-tab.js';
import { HealthTab } from './health-tab.js';
import { MigrationTab } from './migration-tab.js';
import { ParsingTab } from './parsing-tab.js';
import { SettingsTab } from './settings-tab.js';
import { StorageTab } from './storage-tab.js';
import { words } from './words.js';

const TABS = [
  { name: 'health', needs: 'doctor:read', view: HealthTab },
  { name: 'storage', needs: 'logs:read', view: StorageTab },
  { name: 'parsing', needs: 'system:manage', view: ParsingTab },
  { name: 'purge', needs: 'logs:purge', view: PurgeTab },
  { name: 'migration', needs: 'system:manage', view: MigrationTab },
  { name: 'alerts', needs: 'system:manage', view: AlertsTab },
  { name: 'settings', needs: 'system:manage', view: SettingsTab },
] as const;

export function AdminPage() {
  const may = useMay();
  const [path] = useLocation();
  const tabs = TABS.filter(({ needs }) => may(needs));
  const current = tabs.find(({ name }) => name === path.split('/')[2]?.toLowerCase());
  if (!current) return <Redirect to="/admin/health" replace />;
  return (
    <>
      <nav className="toggles" aria-label={words.admin}>
        {tabs.map(({ name }) => (
          <Link key={name} href={`/admin/${name}`} aria-current={name === current.name && 'page'}>
            {words[name]}
          </Link>
        ))}
      </nav>
      <current.view />
    </>
  );
}
