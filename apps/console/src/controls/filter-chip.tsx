import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { changeParams } from '../navigation/address.js';

interface Props {
  /** The parameter of the page's address that the button removes. */
  param: string;
  value: string;
  label: string;
  removeLabel: string;
  children?: ReactNode;
}

/** Shows a filter that no other control shows, and offers to remove it. */
export function FilterChip({ param, value, label, removeLabel, children }: Props) {
  const remove = () => changeParams({ [param]: null });
  return (
    <div className="row plain-text" role="group" aria-label={label}>
      <span className="chip">
        <span className="muted">{label}</span>
        <code className="clip">{value}</code>
        <button className="button quiet small" aria-label={removeLabel} title={removeLabel} onClick={remove}>
          <X />
        </button>
      </span>
      {children}
    </div>
  );
}
