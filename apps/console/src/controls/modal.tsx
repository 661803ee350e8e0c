import { Dialog, DialogDismiss, DialogHeading, useDialogStore } from '@ariakit/react';
import { LoaderCircle, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNotice } from './failure-notice.js';
import { Form } from './field.js';
import { words } from './words.js';

interface ModalProps {
  title: string;
  shape?: 'wide' | 'drawer';
  /** While true, nothing closes the dialog. */
  locked?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. The focus starts on the element marked `data-autofocus`, if any. */
export function Modal({ title, shape, locked, onClose, children }: ModalProps) {
  // Without a store of its own, a dialog takes that of any menu or popover around it, and stays closed with it.
  const store = useDialogStore({ defaultOpen: true });
  return (
    <Dialog
      store={store}
      open
      onClose={(event) => (locked ? event.preventDefault() : onClose())}
      className={`dialog stack ${shape ?? ''}`}
      backdrop={<div className="backdrop" />}
      // The second click of a double click lands beside the dialog that the first one opened.
      hideOnInteractOutside={(event) => !(event instanceof MouseEvent && event.detail > 1)}
      preventBodyScroll={false}
    >
      <header className="row">
        <DialogHeading render={<h2 className="breakable" />}>{title}</DialogHeading>
        <DialogDismiss className="button quiet push" disabled={locked} aria-label={words.close}>
          <X />
        </DialogDismiss>
      </header>
      {children}
    </Dialog>
  );
}

interface ConfirmProps extends Omit<ModalProps, 'shape' | 'locked'> {
  confirm: string;
  danger?: boolean;
  disabled?: boolean;
  action: { isPending: boolean; error: Error | null; mutate: () => void };
}

/** Asks before an action, and stays open until it has ended, so that its outcome is always seen. */
export function Confirm({ title, confirm, danger, disabled, action, onClose, children }: ConfirmProps) {
  return (
    <Modal title={title} locked={action.isPending} onClose={onClose}>
      <Form onSubmit={() => action.isPending || action.mutate()}>
        {children}
        <FailureNotice error={action.error} />
        <div className="row">
          <button type="button" className="button push" disabled={action.isPending} onClick={onClose}>
            {words.back}
          </button>
          <button
            className={`button ${danger ? 'danger' : 'primary'}`}
            disabled={action.isPending || disabled}
          >
            {action.isPending && <LoaderCircle className="spin" />}
            {confirm}
          </button>
        </div>
      </Form>
    </Modal>
  );
}
