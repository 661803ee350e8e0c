import { Link } from 'wouter';
import { isCurrent, type ViewState } from '../api/index.js';
import { useWaitingCommands } from '../commands/audit-queries.js';
import { address, useParams } from '../navigation/address.js';
import { Switches } from '../preferences/switches.js';
import { useProjects } from '../projects/live-projects.js';
import { Account } from './account.js';
import logo from './logo.svg';
import type { Page } from './pages.js';
import { words } from './words.js';

export function TopBar({ pages, current }: { pages: Page[]; current: Page | undefined }) {
  const params = useParams();
  const [projects, waiting] = [useProjects().state, useWaitingCommands()];
  const inTrouble = projects.data?.filter(({ status }) => !['online', 'idle'].includes(status)).length;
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
            {page.name === 'projects' && (
              <Count of={projects} tone="bad" count={inTrouble} label={words.inTrouble} />
            )}
            {page.name === 'commands' && (
              <Count
                of={waiting}
                tone="warn"
                count={waiting.data?.commands.length}
                more={waiting.data?.more}
                label={words.waiting}
              />
            )}
          </Link>
        ))}
      </nav>
      <Switches />
      <Account />
    </header>
  );
}

interface CountProps {
  of: ViewState<unknown>;
  count: number | undefined;
  /** There are more than `count`. */
  more?: boolean;
  tone: string;
  label: (count: string) => string;
}

/** No badge means that there is none to count, so a count that is not known shows a question mark. */
function Count({ of: state, count = 0, more, tone, label }: CountProps) {
  const known = isCurrent(state);
  if (state.kind === 'loading' || (known && count === 0)) return null;
  const shown = `${count}${more ? '+' : ''}`;
  const text = known ? label(shown) : words.countUnknown;
  return (
    <span className="badge" data-tone={known ? tone : 'warn'} role="img" aria-label={text} title={text}>
      {known ? shown : '?'}
    </span>
  );
}
