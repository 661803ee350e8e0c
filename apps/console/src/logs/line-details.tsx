import { fieldNameOf, fieldTerm, type LogLine } from '@bls/protocol';
import { Link2, Rows3 } from 'lucide-react';
import { useMay } from '../api/index.js';
import { Badge, Button, Choice, CopyButton, Dropdown } from '../controls/index.js';
import { address, changedAddress, toggled, useParams } from '../navigation/address.js';
import { LineBody } from './line-body.js';
import { LogText } from './log-text.js';
import { excluding, including, NO_FILTERS, searchIn } from './search/search.js';
import { words } from './words.js';

export function lineAddress({ project, position }: LogLine): string {
  return address('/logs', { project, line: position });
}

/** Scrolls a line into view when it is opened, but not when the virtual list draws it again. */
function reveal(details: HTMLElement | null): void {
  if (details?.parentElement?.contains(document.activeElement))
    requestAnimationFrame(() => details.parentElement?.scrollIntoView({ block: 'nearest' }));
}

export function LineDetails({ line }: { line: LogLine }) {
  const { project, position, cut } = line;
  const menuOf = (field: string, value: string) => (
    <FieldValue project={project} field={fieldNameOf(field)} value={value} />
  );
  return (
    <div className="details" ref={reveal}>
      <LineBody line={line} shortValue={menuOf}>
        <div className="row">
          <Button
            look="small"
            icon={Rows3}
            label={words.around}
            href={changedAddress({ line: position, of: project })}
          />
          <CopyButton label={words.copyLink} icon={Link2} text={() => location.origin + lineAddress(line)} />
          <CopyButton label={words.copyLine} text={() => JSON.stringify(line, null, 2)} />
          {cut && <Badge tone="warn" label={words.cut} />}
        </div>
      </LineBody>
    </div>
  );
}

function FieldValue({ project, field, value }: { project: string; field: string; value: string }) {
  const { filter, columns } = searchIn(useParams());
  const may = useMay();
  const choice = (label: string, changes: object) => (
    <Choice label={label} href={changedAddress({ line: null, of: null, ...changes })} />
  );
  const text = <LogText text={value} />;
  const hasRecords = field === 'userId' && may('records:read', project);
  return (
    <Dropdown button={<button className="value">{text}</button>} placement="bottom-start">
      {choice(words.filterHere(project), { ...including(filter, field, value, fieldTerm), project })}
      {choice(words.filterEverywhere, { ...NO_FILTERS, project: null, query: fieldTerm(field, value) })}
      {choice(words.exclude, excluding(filter, field, value, fieldTerm))}
      {choice(columns.includes(field) ? words.removeColumn(field) : words.addColumn, {
        column: toggled(columns, field),
      })}
      {choice(words.groupBy, { by: field, view: null })}
      {hasRecords && <Choice label={words.userRecords} href={address('/records', { userId: value })} />}
    </Dropdown>
  );
}
