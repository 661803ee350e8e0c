import type { ElementType } from 'react';
import { LoaderCircle, type LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';

export interface ButtonProps extends ComponentProps<'button'> {
  label?: string;
  icon?: LucideIcon;
  /** Classes beside `button`, such as `quiet small`. */
  look?: string;
  /** Makes it a link. */
  href?: string;
  /** Work is under way, so it shows a spinner and cannot be pressed. */
  busy?: boolean;
}

export function Button({ label, icon: Icon, look = '', href, busy, children, ...rest }: ButtonProps) {
  const attributes = { ...rest, className: `button ${look}`, disabled: busy || rest.disabled };
  const Tag = (href ? Link : 'button') as ElementType;
  return (
    <Tag {...(href ? { href } : { type: 'button' })} {...attributes}>
      {busy ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {label}
      {children}
    </Tag>
  );
}

/** Its label is its tooltip, and its name for screen readers. */
export function IconButton({ label, ...button }: ButtonProps) {
  return <Button title={label} aria-label={label} {...button} />;
}

/** The second click would repeat an action, or press whatever the first click has put under the pointer. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('.button.primary, .dialog .button')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
