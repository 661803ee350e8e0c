import type { RecordLineQuery } from '@bls/protocol';
import { Link } from 'wouter';
import { useRead } from '../api/index.js';
import { Answer, Modal } from '../controls/index.js';
import { LineBody } from '../logs/line-body.js';
import { lineAddress } from '../logs/line-details.js';
import { useMay } from '../session/identity.js';
import { Moment } from '../time/index.js';
import { words } from './words.js';

/** The log line that a record was read from. It needs no permission to read logs. */
export function RecordLine({ onClose, ...query }: RecordLineQuery & { onClose: () => void }) {
  const may = useMay();
  const answer = useRead('/api/records/line', query, { refetchOnWindowFocus: false });
  return (
    <Modal title={words.lineTitle} onClose={onClose}>
      <Answer to={answer}>
        {(line) => (
          <>
            <p className="muted breakable">
              <Moment at={line.timestamp} full /> · {line.level} · {line.project}
            </p>
            <LineBody line={line} />
            {may('logs:read', line.project) && (
              <Link href={lineAddress(line.project, line.position)}>{words.openInLogs}</Link>
            )}
          </>
        )}
      </Answer>
    </Modal>
  );
}
