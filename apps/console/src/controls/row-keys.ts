import type { KeyboardEvent } from 'react';

const STEPS: Partial<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1 };

/** Arrow keys move the focus among a list's `data-row-focus` elements. From the list itself, to the last in view. */
export function moveAmongRows(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  const list = event.currentTarget;
  const rows = [...list.querySelectorAll<HTMLElement>('[data-row-focus]')];
  const index = rows.indexOf(event.target as HTMLElement);
  if (index < 0 && event.target !== list) return;
  const { bottom } = list.getBoundingClientRect();
  const next =
    index < 0 ? rows.findLast((row) => row.getBoundingClientRect().bottom <= bottom + 1) : rows[index + step];
  if (!next) return;
  event.preventDefault();
  next.focus({ preventScroll: true });
  next.scrollIntoView({ block: 'nearest' });
}

export function scrollToCentre(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
