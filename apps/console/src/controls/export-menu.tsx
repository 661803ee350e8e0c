import { words } from './words.js';
import { Menu, MenuButton, MenuItem, MenuProvider } from '@ariakit/react';
import { useMutation } from '@tanstack/react-query';
import { Download, LoaderCircle } from 'lucide-react';
import { download } from '../api/http.js';
import { FailureNotice } from './failure-notice.js';
import { Modal } from './modal.js';

export function ExportMenu({ path, query }: { path: string; query: () => object }) {
  const save = useMutation({ mutationFn: (format: string) => download(path, { ...query(), format }) });
  return (
    <MenuProvider placement="bottom-end">
      <MenuButton
        className="button"
        aria-label={words.export}
        title={words.export}
        disabled={save.isPending}
        accessibleWhenDisabled
      >
        {save.isPending ? <LoaderCircle className="spin" /> : <Download />}
      </MenuButton>
      <Menu className="popover" gutter={4} portal unmountOnHide>
        {['ndjson', 'csv'].map((format) => (
          <MenuItem key={format} className="option" onClick={() => save.mutate(format)}>
            {words.export} {format.toUpperCase()}
          </MenuItem>
        ))}
      </Menu>
      {save.error && (
        <Modal title={words.exportFailed} onClose={save.reset}>
          <FailureNotice error={save.error} />
        </Modal>
      )}
    </MenuProvider>
  );
}
