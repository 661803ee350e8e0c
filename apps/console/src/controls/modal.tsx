import { Dialog, DialogHeading, useDialogStore } from '@ariakit/react';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { useState, type PropsWithChildren, type ReactNode } from 'react';
import { Button, IconButton, type ButtonProps } from './button.js';
import { Form } from './field.js';
import { words } from './words.js';

interface ModalProps extends PropsWithChildren {
  title: string;
  shape?: 'wide' | 'drawer';
  /** While true, nothing closes the dialog. */
  locked?: boolean;
  onClose: () => void;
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
      <header className="line">
        <DialogHeading render={<h2 className="breakable" />}>{title}</DialogHeading>
        <IconButton look="quiet push" icon={X} label={words.close} disabled={locked} onClick={onClose} />
      </header>
      {children}
    </Dialog>
  );
}

interface ConfirmProps extends Pick<ButtonProps, 'label' | 'look' | 'disabled'>, ModalProps {
  /** The dialog closes when this has succeeded, unless it gives false. */
  run: () => Promise<unknown>;
}

/** Asks before an action, and stays open until it has ended, so that its outcome is always seen. */
export function Confirm({ title, label = title, run, onClose, ...form }: ConfirmProps) {
  const { mutate, error, isPending } = useMutation({
    mutationFn: run,
    onSuccess: (result) => result === false || onClose(),
  });
  const back = <Button look="push" label={words.back} disabled={isPending} onClick={onClose} />;
  return (
    <Modal title={title} locked={isPending} onClose={onClose}>
      <Form label={label} busy={isPending} error={error} cancel={back} onSubmit={mutate} {...form} />
    </Modal>
  );
}

/** Gives the dialog that is open, if any, and the function that opens one. */
export function useDialog() {
  const [dialog, setDialog] = useState<ReactNode>();
  const show = (make: (close: () => void) => ReactNode) => setDialog(make(() => setDialog(null)));
  return [dialog, show] as const;
}

/** A button that opens a dialog. */
export function DialogButton({
  opens,
  ...button
}: ButtonProps & { opens: (close: () => void) => ReactNode }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      {open && opens(() => setOpen(false))}
    </>
  );
}
