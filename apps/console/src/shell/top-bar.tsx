import { Link } from 'wouter';
import { useWaitingCommands } from '../commands/audit-queries.js';
import { address, useParams } from '../navigation/address.js';
import { Switches } from '../preferences/switches.js';
import { useProjects } from '../projects/live-projects.js';
import { Account } from './account.js';
import logo from './logo.svg';
import type { Page } from './pages.js';
import { useShellWords } from './words.js';

export function TopBar({ pages, current }: { pages: Page[]; current: Page | undefined }) {
  const [words, params] = [useShellWords(), useParams()];
  const inTrouble = useProjects().projects.filter(({ status }) => status !== 'online').length;
  const waiting = useWaitingCommands().length;
  const carried = ({ carries }: Page) =>
    // The timeline always has a window, which would needlessly cut the live logs and the audit trail short.
    Object.fromEntries(
      carries
        .filter((name) => name !== 'from' || params.has('to'))
        .map((name) => [name, params.getAll(name)]),
    );
  return (
    <header className="top-bar">
      <button className="button skip" onClick={() => document.getElementById('content')?.focus()}>
        {words.skip}
      </button>
      <Link href="/" className="brand">
        <img src={logo} alt="" width={22} height={22} />
        BLS <span>Project Console</span>
      </Link>
      <nav aria-label={words.pages}>
        {pages.map((page) => (
          <Link
            key={page.name}
            href={address(page.path, carried(page))}
            aria-current={page === current ? 'page' : undefined}
          >
            <page.icon />
            {words[page.name]}
            {page.name === 'projects' && <Count tone="bad" count={inTrouble} label={words.inTrouble} />}
            {page.name === 'commands' && <Count tone="warn" count={waiting} label={words.waiting} />}
          </Link>
        ))}
      </nav>
      <Switches />
      <Account />
    </header>
  );
}

function Count({ tone, count, label }: { tone: string; count: number; label: (count: number) => string }) {
  if (count === 0) return null;
  return (
    <span className="badge" data-tone={tone} role="img" aria-label={label(count)} title={label(count)}>
      {count}
    </span>
  );
}
