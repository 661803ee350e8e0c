import {
  Combobox,
  ComboboxItem,
  ComboboxList,
  ComboboxProvider,
  Select,
  SelectItem,
  SelectPopover,
  SelectProvider,
} from '@ariakit/react';
import { Check, ChevronDown, type LucideIcon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { words } from './words.js';

/** A longer list is narrowed by typing, which is quicker than scrolling it. */
const MOST_SHOWN = 50;

export interface PickerProps {
  label: string;
  icon: LucideIcon;
  /** What the button says while nothing is chosen. */
  placeholder?: string;
  options: readonly string[];
  chosen: readonly string[];
  onChange: (chosen: string[]) => void;
  multiple?: boolean;
  /** Offers the typed text too, for a name that the options lack. */
  free?: boolean;
  before?: (option: string) => ReactNode;
}

export function Picker({ label, icon: Icon, options, chosen, onChange, before, ...props }: PickerProps) {
  const [typed, setTyped] = useState('');
  const wanted = typed.trim().toLowerCase();
  const unlisted = chosen.filter((option) => !options.includes(option));
  const fitting = [...unlisted, ...options].filter((option) => option.toLowerCase().includes(wanted));
  const shown = fitting.filter((option, index) => index < MOST_SHOWN || chosen.includes(option));
  if (props.free && wanted && fitting.length === 0) shown.push(typed.trim());
  const hidden = fitting.length - shown.length;
  return (
    <ComboboxProvider resetValueOnHide setValue={setTyped}>
      <SelectProvider<string | string[]>
        value={props.multiple ? [...chosen] : (chosen[0] ?? '')}
        setValue={(value) => onChange([value].flat())}
      >
        <Select className="button picker" aria-label={label} moveOnKeyDown={false} typeahead={false}>
          <Icon />
          <span className="breakable">{chosen[0] ?? props.placeholder ?? label}</span>
          {chosen.length > 1 && <span className="muted">+{chosen.length - 1}</span>}
          <ChevronDown />
        </Select>
        <SelectPopover className="popover" gutter={4} aria-label={label} portal unmountOnHide>
          <Combobox className="input" autoSelect aria-label={words.find} placeholder={words.find} />
          <ComboboxList aria-label={label}>
            {shown.map((option) => (
              <SelectItem key={option} value={option} className="option" render={<ComboboxItem />}>
                {before?.(option)}
                <span className="breakable">{option}</span>
                {chosen.includes(option) && <Check className="push" />}
              </SelectItem>
            ))}
          </ComboboxList>
          {shown.length === 0 && <p className="option muted">{words.noMatch}</p>}
          {hidden > 0 && <p className="option muted">{words.more(hidden)}</p>}
        </SelectPopover>
      </SelectProvider>
    </ComboboxProvider>
  );
}
