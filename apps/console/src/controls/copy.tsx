import { useMutation } from '@tanstack/react-query';
import { Check, Copy } from 'lucide-react';
import { Button, type ButtonProps } from './button.js';
import { words } from './words.js';

/** With no label it is an icon, which says only when the browser refused. */
export function CopyButton({ text, label, icon = Copy }: ButtonProps & { text: () => string }) {
  const { mutate, reset, isSuccess, isError } = useMutation({
    mutationFn: () => navigator.clipboard.writeText(text()),
    onSettled: (): void => void setTimeout(reset, 2000),
  });
  // Browsers offer the clipboard only to pages on HTTPS or localhost.
  if (!isSecureContext) return null;
  return (
    <Button look="small" icon={isSuccess ? Check : icon} title={label ?? words.copy} onClick={() => mutate()}>
      <span className={label || isError ? undefined : 'for-readers'} aria-live="polite">
        {isError ? words.notCopied : isSuccess ? words.copied : (label ?? words.copy)}
      </span>
    </Button>
  );
}

export function CodeBlock({ children }: { children: string }) {
  return (
    <div className="code-block">
      <pre tabIndex={0}>{children}</pre>
      <CopyButton text={() => children} />
    </div>
  );
}
