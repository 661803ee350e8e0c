import { words } from './words.js';
import { Check, Copy, type LucideIcon } from 'lucide-react';
import { useEffect, useState } from 'react';

interface Props {
  text: () => string;
  label: string;
  icon?: LucideIcon;
  iconOnly?: boolean;
}

export function CopyButton({ text, label, icon: Icon = Copy, iconOnly = false }: Props) {
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();
  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  // Browsers offer the clipboard only to pages on HTTPS or localhost.
  if (!isSecureContext) return null;
  const copy = () =>
    navigator.clipboard.writeText(text()).then(
      () => setOutcome('copied'),
      () => setOutcome('notCopied'),
    );
  return (
    <button type="button" className="button small" title={label} onClick={() => void copy()}>
      {outcome === 'copied' ? <Check /> : <Icon />}
      <span className={iconOnly && outcome !== 'notCopied' ? 'for-readers' : undefined} aria-live="polite">
        {outcome ? words[outcome] : label}
      </span>
    </button>
  );
}

export function CodeBlock({ children }: { children: string }) {
  return (
    <div className="code-block">
      <pre tabIndex={0}>{children}</pre>
      <CopyButton text={() => children} label={words.copy} iconOnly />
    </div>
  );
}
