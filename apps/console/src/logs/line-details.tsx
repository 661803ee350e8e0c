import { Menu, MenuButton, MenuItem, MenuProvider } from '@ariakit/react';
import { fieldNameOf, fieldTerm, type LogLine } from '@bls/protocol';
import { Link2, Rows3 } from 'lucide-react';
import { Link } from 'wouter';
import { Badge, CopyButton } from '../controls/index.js';
import { address, changedAddress, toggled, useParams } from '../navigation/address.js';
import { useMay } from '../session/identity.js';
import { LineBody } from './line-body.js';
import { LogText } from './log-text.js';
import { excluding, including, searchIn } from './search/search.js';
import { words } from './words.js';

export function lineAddress(project: string, position: string): string {
  return address('/logs', { project, line: position });
}

/** Scrolls a line into view when it is opened, but not when the virtual list draws it again. */
function reveal(details: HTMLElement | null): void {
  if (details?.parentElement?.contains(document.activeElement))
    requestAnimationFrame(() => details.parentElement?.scrollIntoView({ block: 'nearest' }));
}

export function LineDetails({ line }: { line: LogLine }) {
  const { project, position, cut } = line;
  return (
    <div className="details stack" ref={reveal}>
      <LineBody
        line={line}
        shortValue={(field, value) => (
          <FieldValue project={project} field={fieldNameOf(field)} value={value} />
        )}
      />
      <div className="row">
        <Link className="button small" href={changedAddress({ line: position, of: project })}>
          <Rows3 />
          {words.around}
        </Link>
        <CopyButton
          label={words.copyLink}
          icon={Link2}
          text={() => location.origin + lineAddress(project, position)}
        />
        <CopyButton label={words.copyLine} text={() => JSON.stringify(line, null, 2)} />
        {cut && <Badge tone="warn">{words.cut}</Badge>}
      </div>
    </div>
  );
}

function FieldValue({ project, field, value }: { project: string; field: string; value: string }) {
  const [params, may] = [useParams(), useMay()];
  const { filter, columns } = searchIn(params);
  const leaving = { line: null, of: null };
  const choices = [
    [
      words.filterHere(project),
      changedAddress({ ...leaving, ...including(filter, field, value, fieldTerm), project }),
    ],
    [
      words.filterEverywhere,
      changedAddress({
        ...leaving,
        project: null,
        level: null,
        errorGroup: null,
        q: null,
        query: fieldTerm(field, value),
      }),
    ],
    [words.exclude, changedAddress({ ...leaving, ...excluding(filter, field, value, fieldTerm) })],
    [
      columns.includes(field) ? words.removeColumn(field) : words.addColumn,
      changedAddress({ ...leaving, column: toggled(columns, field) }),
    ],
    [words.groupBy, changedAddress({ ...leaving, by: field, view: null })],
    ...(field === 'userId' && may('records:read', project)
      ? [[words.userRecords, address('/records', { userId: value })] as const]
      : []),
  ] as const;
  return (
    <MenuProvider>
      <MenuButton className="value">
        <LogText text={value} />
      </MenuButton>
      <Menu className="popover" gutter={4} portal unmountOnHide>
        {choices.map(([label, href]) => (
          <MenuItem key={label} className="option" render={<Link href={href} />}>
            <span className="clip">{label}</span>
          </MenuItem>
        ))}
      </Menu>
    </MenuProvider>
  );
}
