import type { OperationRecord } from '@bls/protocol';
import { useState } from 'react';
import { textOf } from '../api/index.js';
import { Badge, Facts, Table, type Column, type Fact } from '../controls/index.js';
import { Moment } from '../time/index.js';
import { RecordLine } from './record-line.js';
import { statusTone } from './status-tone.js';
import { words } from './words.js';

export function RecordsTable({ records }: { records: OperationRecord[] }) {
  const [opened, setOpened] = useState<OperationRecord>();
  const fields: Column<OperationRecord> = {
    title: words.fields,
    className: 'breakable',
    cell: (record) => <ExtraFields {...record} />,
  };
  return (
    <>
      <Table
        label={words.records}
        rows={records}
        columns={[
          { title: words.time, cell: ({ startTime }) => <Moment at={startTime} full /> },
          { title: words.operation, cell: ({ operation }) => <strong>{operation}</strong> },
          {
            title: words.status,
            cell: ({ status }) => status && <Badge tone={statusTone(status)}>{status}</Badge>,
          },
          {
            title: words.result,
            className: 'breakable',
            cell: ({ result, cut }) => result + (cut ? ' …' : ''),
          },
          ...(records.some((record) => record.fields ?? record.omittedFields) ? [fields] : []),
          { title: words.project, className: 'breakable', cell: ({ projectName }) => projectName },
          {
            title: words.log,
            cell: (record) =>
              record.logPosition && (
                <button className="button small" onClick={() => setOpened(record)}>
                  {words.openLine}
                </button>
              ),
          },
        ]}
      />
      {opened?.logPosition && (
        <RecordLine
          project={opened.projectName}
          userId={opened.userId}
          position={opened.logPosition}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

function ExtraFields({ fields, omittedFields }: OperationRecord) {
  const facts = Object.entries(fields ?? {}).map(([name, value]): Fact => [name, textOf(value) || '""']);
  return (
    <>
      {fields && <Facts className="facts mono" facts={facts} />}
      {omittedFields !== undefined && <Badge tone="warn">{words.omittedFields(omittedFields)}</Badge>}
    </>
  );
}
