import { X } from 'lucide-react';
import { changeParams, useParams } from '../navigation/address.js';
import { IconButton } from './button.js';

interface Props {
  label?: string;
  value: string;
  removeLabel: string;
  onRemove?: () => void;
}

export function Chip({ label, value, removeLabel, onRemove }: Props) {
  return (
    <span className="line chip">
      {label && <span className="muted">{label}</span>}
      <code className="clip">{value}</code>
      {onRemove && <IconButton label={removeLabel} icon={X} look="quiet small" onClick={onRemove} />}
    </span>
  );
}

/** Shows a filter that no other control shows, and offers to remove its `param` from the page's address. */
export function FilterChip({ param, ...chip }: Omit<Props, 'value'> & { param: string }) {
  const value = useParams().get(param);
  if (!value) return null;
  return (
    <div className="row" role="group" aria-label={chip.label}>
      <Chip {...chip} value={value} onRemove={() => changeParams({ [param]: null })} />
    </div>
  );
}
