import { CircleUser, LogOut } from 'lucide-react';
import { Link } from 'wouter';
import { token, useIdentity, type ViewState } from '../api/index.js';
import { useWaitingCommands } from '../commands/audit-queries.js';
import { Badge, Button, Popup, type Tone } from '../controls/index.js';
import { address, useParams } from '../navigation/address.js';
import { Switches } from '../preferences/switches.js';
import { useProjects } from '../projects/live-projects.js';
import { isDown } from '../projects/project-list.js';
import logo from './logo.svg';
import { pathOf, type Screen } from './pages.js';
import { words } from './words.js';

export function TopBar({ pages, current }: { pages: Screen[]; current: Screen | undefined }) {
  const params = useParams();
  const linkTo = (page: Screen) => {
    // The timeline always has a window, which would needlessly cut the live logs and the audit trail short.
    const carried = page.carries.filter((name) => name !== 'from' || params.has('to'));
    return address(pathOf(page), Object.fromEntries(carried.map((name) => [name, params.getAll(name)])));
  };
  return (
    <header className="line top-bar">
      <Button look="skip" label={words.skip} onClick={() => document.getElementById('content')?.focus()} />
      <Link href="/" className="line brand">
        <img src={logo} alt="" width={22} height={22} />
        <strong>BLS</strong> <span className="muted">Project Console</span>
      </Link>
      <nav aria-label={words.pages}>
        {pages.map((page) => (
          <Link
            key={page.name}
            className="line"
            href={linkTo(page)}
            aria-current={page === current && 'page'}
          >
            <page.icon />
            {words[page.name]}
            {page.name === 'projects' && <InTrouble />}
            {page.name === 'commands' && <Waiting />}
          </Link>
        ))}
      </nav>
      <Switches />
      <Account />
    </header>
  );
}

function InTrouble() {
  const registry = useProjects();
  const count = String(registry.projects.filter(isDown).length);
  const current = registry.current && (count !== '0' || !registry.projects.some(({ stale }) => stale));
  return countBadge({ ...registry, current }, count, 'bad', words.inTrouble(count));
}

function Waiting() {
  const waiting = useWaitingCommands();
  const count = `${waiting.data?.commands.length}${waiting.data?.more ? '+' : ''}`;
  return countBadge(waiting, count, 'warn', words.waiting(count));
}

/** No badge means that there is none to count, so a count that is not known shows a question mark. */
function countBadge({ loading, current }: ViewState<unknown>, count: string, tone: Tone, label: string) {
  if (loading || (current && count === '0')) return null;
  const title = current ? label : words.countUnknown;
  return (
    <span className="badge" data-tone={current ? tone : 'warn'} role="img" aria-label={title} title={title}>
      {current ? count : '?'}
    </span>
  );
}

function Account() {
  const { name, grants } = useIdentity();
  const button = (
    <Button look="quiet account" icon={CircleUser} aria-label={words.account(name)}>
      <span className="clip wide-only">{name}</span>
    </Button>
  );
  const signOut = <Button icon={LogOut} label={words.signOut} onClick={() => token.set(null)} />;
  return (
    <Popup button={button} label={words.account(name)}>
      <strong className="breakable">{name}</strong>
      {grants.map(({ role, projects }, index) => (
        <p key={index} className="row">
          <Badge tone="busy" label={words[role === 'admin' ? 'adminRole' : role]} />
          {projects.includes('*') ? words.everyProject : projects.join(', ')}
        </p>
      ))}
      {token.get() ? signOut : <p className="muted">{words.viaProxy}</p>}
    </Popup>
  );
}
