import { Dialog, DialogHeading, useDialogStore } from '@ariakit/react';
import { useMutation } from '@tanstack/react-query';
import { X } from 'lucide-react';
import { createContext, use, useState, type PropsWithChildren, type ReactNode } from 'react';
import { Button, IconButton, type ButtonProps } from './button.js';
import { Form } from './field.js';
import { words } from './words.js';

/** Closes the dialog that `useDialog` or a `DialogButton` has opened. */
export const CloseDialog = createContext(() => {});

interface ModalProps extends PropsWithChildren {
  title: string;
  shape?: 'wide' | 'drawer';
  /** While true, nothing closes the dialog. */
  locked?: boolean;
  onClose?: () => void;
}

/** Open for as long as it is rendered. The focus starts on the element marked `data-autofocus`, if any. */
export function Modal({ title, shape, locked, children, ...given }: ModalProps) {
  const onClose = given.onClose ?? use(CloseDialog);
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

interface ConfirmProps extends Pick<ButtonProps, 'label' | 'look' | 'disabled' | 'children'> {
  title: string;
  /** The dialog closes when this has succeeded, unless it gives false. */
  run: () => Promise<unknown>;
}

/** Asks before an action, and stays open until it has ended, so that its outcome is always seen. */
export function Confirm({ title, label = title, run, ...form }: ConfirmProps) {
  const onClose = use(CloseDialog);
  const { mutate, error, isPending } = useMutation({
    mutationFn: run,
    onSuccess: (result) => result === false || onClose(),
  });
  const back = <Button look="push" label={words.back} disabled={isPending} onClick={onClose} />;
  return (
    <Modal title={title} locked={isPending}>
      <Form label={label} busy={isPending} error={error} cancel={back} onSubmit={mutate} {...form} />
    </Modal>
  );
}

/** Gives the dialog that is open, if any, and the function that opens one. */
export function useDialog() {
  const [dialog, show] = useState<ReactNode>();
  return [dialog && <CloseDialog value={() => show(null)}>{dialog}</CloseDialog>, show] as const;
}

/** A button that opens its children as a dialog. */
export function DialogButton({ children, ...button }: ButtonProps) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)} />
      <CloseDialog value={() => setOpen(false)}>{open && children}</CloseDialog>
    </>
  );
}
