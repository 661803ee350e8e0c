import { useMutation } from '@tanstack/react-query';
import { Download, Hourglass } from 'lucide-react';
import { download } from '../api/http.js';
import { serverNow } from '../time/server-clock.js';
import { boundsOf, type TimeRange } from '../time/time-range.js';
import { IconButton } from './button.js';
import { FailureNotice } from './failure-notice.js';
import { Choice, Dropdown } from './menu.js';
import { Modal } from './modal.js';
import { words } from './words.js';

export function ExportMenu({ path, query, range }: { path: string; query: object; range: TimeRange }) {
  const { mutate, isPending, error, reset } = useMutation({
    mutationFn: (format: string) => download(path, { ...query, ...boundsOf(range, serverNow()), format }),
  });
  return (
    <>
      <Dropdown button={<IconButton label={words.export} icon={isPending ? Hourglass : Download} />}>
        <Choice disabled={isPending} label={`${words.export} NDJSON`} onClick={() => mutate('ndjson')} />
        <Choice disabled={isPending} label={`${words.export} CSV`} onClick={() => mutate('csv')} />
      </Dropdown>
      {error && (
        <Modal title={words.exportFailed} onClose={reset}>
          <FailureNotice error={error} />
        </Modal>
      )}
    </>
  );
}
