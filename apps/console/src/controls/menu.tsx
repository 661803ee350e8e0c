import {
  ComboboxItem,
  ComboboxPopover,
  Menu,
  MenuButton,
  MenuItem,
  MenuProvider,
  Popover,
  PopoverDisclosure,
  PopoverProvider,
  type ComboboxStore,
} from '@ariakit/react';
import type { LucideIcon } from 'lucide-react';
import type { PropsWithChildren, ReactElement, ReactNode } from 'react';
import { Link } from 'wouter';
import type { ButtonProps } from './button.js';

interface Props extends PropsWithChildren {
  button: ReactElement;
  className?: string;
  placement?: 'bottom-start' | 'bottom-end';
}

/** A menu of `Choice`s under a button. */
export function Dropdown({ button, className = '', placement = 'bottom-end', ...menu }: Props) {
  return (
    <MenuProvider placement={placement}>
      <MenuButton render={button} />
      <Menu
        className={`popover ${className}`}
        gutter={4}
        portal
        preserveTabOrder={false}
        unmountOnHide
        {...menu}
      />
    </MenuProvider>
  );
}

type ChoiceProps = Pick<ButtonProps, 'icon' | 'href' | 'disabled'> & {
  label: ReactNode;
  onClick?: () => void;
};

export function Choice({ icon: Icon, label, href, ...item }: ChoiceProps) {
  return (
    <MenuItem className="option" render={href ? <Link href={href} /> : undefined} {...item}>
      {Icon && <Icon />}
      <span className="breakable">{label}</span>
    </MenuItem>
  );
}

/** Any content under a button. */
export function Popup({ button, label, className = 'stack', ...popover }: Props & { label: string }) {
  return (
    <PopoverProvider placement="bottom-end">
      <PopoverDisclosure render={button} />
      <Popover
        className={`popover ${className}`}
        aria-label={label}
        gutter={4}
        portal
        unmountOnHide
        {...popover}
      />
    </PopoverProvider>
  );
}

export interface Offer {
  icon: LucideIcon;
  text: string;
  note?: string;
  /** Without it, choosing the offer puts its text in the box. */
  onClick?: () => void;
}

/** What a combobox offers while someone types in it. */
export function Offers({ offers, ...list }: { offers: Offer[]; store: ComboboxStore; 'aria-label': string }) {
  if (offers.length === 0) return null;
  return (
    <ComboboxPopover className="popover offers" gutter={4} unmountOnHide {...list}>
      {offers.map(({ icon: Icon, text, note, onClick }) => (
        <ComboboxItem key={text} className="option" value={onClick ? undefined : text} onClick={onClick}>
          <Icon className="muted" />
          <code className="clip verbatim">{text}</code>
          <span className="muted clip grow number">{note}</span>
        </ComboboxItem>
      ))}
    </ComboboxPopover>
  );
}
