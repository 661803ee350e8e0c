import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Link } from 'wouter';

interface Props {
  label: string;
  icon: LucideIcon;
  /** Classes beside `button`, such as `quiet small`. */
  look?: string;
}

const attributesOf = (label: string, look = '') => ({
  className: `button ${look}`,
  title: label,
  'aria-label': label,
});

/** Its label is its tooltip, and its name for screen readers. */
export function IconButton({ label, icon: Icon, look, ...button }: Props & ComponentProps<'button'>) {
  return (
    <button type="button" {...attributesOf(label, look)} {...button}>
      <Icon />
    </button>
  );
}

export function IconLink({ label, icon: Icon, look, href }: Props & { href: string }) {
  return (
    <Link {...attributesOf(label, look)} href={href}>
      <Icon />
    </Link>
  );
}
