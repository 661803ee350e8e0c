import type { LogContext } from '@bls/protocol';
import { useState } from 'react';
import { useRead } from '../api/index.js';
import { Answer, MissingNotice, Modal, moveAmongRows, scrollToCentre } from '../controls/index.js';
import { changeParams, toggled } from '../navigation/address.js';
import { LineRow } from './log-row.js';
import { words } from './words.js';

const EACH_SIDE = 50;

export function LineContext({ project, position }: { project: string; position: string }) {
  const context = useRead('/api/logs/context', { project, position, before: EACH_SIDE, after: EACH_SIDE });
  const close = () => changeParams({ line: null, of: null });
  return (
    <Modal shape="wide" title={words.aroundTitle(project)} onClose={close}>
      <MissingNotice missing={context.data?.missing} />
      <Answer to={context}>{(lines) => <Surroundings {...lines} />}</Answer>
    </Modal>
  );
}

function Surroundings({ before, line: chosen, after }: LogContext) {
  const [opened, setOpened] = useState([chosen.position]);
  const toggle = (key: string) => setOpened(toggled(opened, key));
  return (
    <div className="panel line-context" onKeyDown={moveAmongRows}>
      {[...before, chosen, ...after].map((line) => (
        <div key={line.position} {...(line === chosen && { ref: scrollToCentre, 'aria-current': true })}>
          <LineRow
            line={line}
            rowKey={line.position}
            open={opened.includes(line.position)}
            onToggle={toggle}
          />
        </div>
      ))}
    </div>
  );
}
