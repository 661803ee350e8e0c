import { X } from 'lucide-react';
import type { PropsWithChildren } from 'react';
import { changeParams } from '../navigation/address.js';
import { IconButton } from './icon-button.js';

interface ChipProps {
  label?: string;
  value: string;
  removeLabel: string;
  onRemove?: () => void;
}

export function Chip({ label, value, removeLabel, onRemove }: ChipProps) {
  return (
    <span className="chip">
      {label && <span className="muted">{label}</span>}
      <code className="clip">{value}</code>
      {onRemove && <IconButton label={removeLabel} icon={X} look="quiet small" onClick={onRemove} />}
    </span>
  );
}

/** Shows a filter that no other control shows, and offers to remove its `param` from the page's address. */
export function FilterChip({ param, children, ...chip }: PropsWithChildren<ChipProps & { param: string }>) {
  return (
    <div className="row" role="group" aria-label={chip.label}>
      <Chip {...chip} onRemove={() => changeParams({ [param]: null })} />
      {children}
    </div>
  );
}
