import type { LogContext } from '@bls/protocol';
import { SearchX } from 'lucide-react';
import { useState } from 'react';
import { problemOf, useRead } from '../api/index.js';
import { Answer, Empty, Modal, moveAmongRows } from '../controls/index.js';
import { changeParams, toggled } from '../navigation/address.js';
import { LineRow } from './log-row.js';
import { MissingNotice } from './missing-notice.js';
import { words } from './words.js';

const EACH_SIDE = 50;
const GONE_CODES = ['line-expired', 'line-damaged', 'line-repeated', 'storage-changed'] as const;

export function LineContext({ project, position }: { project: string; position: string }) {
  const context = useRead('/api/logs/context', { project, position, before: EACH_SIDE, after: EACH_SIDE });
  const gone = GONE_CODES.find((code) => code === problemOf(context.error)?.code);
  return (
    <Modal
      shape="wide"
      title={words.aroundTitle(project)}
      onClose={() => changeParams({ line: null, of: null })}
    >
      {gone ? (
        <Empty icon={SearchX} title={words[`${gone}-title`]}>
          {words[`${gone}-why`]}
        </Empty>
      ) : (
        <Answer to={context}>
          {(lines) => (
            <>
              <MissingNotice missing={lines.missing} />
              <Surroundings {...lines} />
            </>
          )}
        </Answer>
      )}
    </Modal>
  );
}

const centre = (element: HTMLElement | null) => element?.scrollIntoView({ block: 'center' });

function Surroundings({ before, line: chosen, after }: LogContext) {
  const [opened, setOpened] = useState([chosen.position]);
  return (
    <div className="line-context" onKeyDown={moveAmongRows}>
      {[...before, chosen, ...after].map((line) => (
        <div
          key={line.position}
          ref={line === chosen ? centre : undefined}
          aria-current={line === chosen || undefined}
        >
          <LineRow
            line={line}
            rowKey={line.position}
            showProject={false}
            columns={[]}
            open={opened.includes(line.position)}
            onToggle={(key) => setOpened(toggled(opened, key))}
          />
        </div>
      ))}
    </div>
  );
}
