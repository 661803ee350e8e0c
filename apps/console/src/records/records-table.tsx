import type { OperationRecord, RecordLineQuery } from '@bls/protocol';
import { Link } from 'wouter';
import { textOf, useMay, useRead } from '../api/index.js';
import {
  Answer,
  Badge,
  DialogButton,
  dotted,
  Facts,
  Modal,
  Table,
  type Cell,
  type Fact,
} from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { lineAddress } from '../logs/line-details.js';
import { format, Moment } from '../time/index.js';
import { statusTone } from './status-tone.js';
import { words } from './words.js';

export function RecordsTable({ records }: { records: OperationRecord[] }) {
  const hasFields = records.some((record) => record.fields ?? record.omittedFields);
  const cells = (record: OperationRecord): Cell[] => {
    const { projectName: project, userId, status, logPosition: position = '' } = record;
    const fields: Cell = [words.fields, <ExtraFields {...record} />, 'breakable'];
    const line = (
      <DialogButton look="small" label={words.openLine}>
        <RecordLine {...{ project, userId, position }} />
      </DialogButton>
    );
    return [
      [words.time, <Moment at={record.startTime} full />],
      [words.operation, <strong>{record.operation}</strong>],
      [words.status, status && <Badge tone={statusTone(status)} label={status} />],
      [words.result, record.result + (record.cut ? ' …' : ''), 'breakable'],
      ...(hasFields ? [fields] : []),
      [words.project, project, 'breakable'],
      [words.log, position && line],
    ];
  };
  return <Table label={words.records} rows={records} cells={cells} />;
}

function ExtraFields({ fields = {}, omittedFields }: OperationRecord) {
  const facts = Object.entries(fields).map(([name, value]): Fact => [name, textOf(value) || '""']);
  return (
    <>
      <Facts className="facts mono" facts={facts} />
      {omittedFields !== undefined && <Badge tone="warn" label={words.omittedFields(omittedFields)} />}
    </>
  );
}

/** The log line that a record was read from. It needs no permission to read logs. */
function RecordLine(query: RecordLineQuery) {
  const may = useMay();
  return (
    <Modal title={words.lineTitle}>
      <Answer to={useRead('/api/records/line', query, { refetchOnWindowFocus: false })}>
        {(line) => (
          <>
            <p className="muted breakable">{dotted(format.full(line.timestamp), line.level, line.project)}</p>
            <LineBody line={line} />
            {may('logs:read', line.project) && <Link href={lineAddress(line)}>{words.openInLogs}</Link>}
          </>
        )}
      </Answer>
    </Modal>
  );
}
