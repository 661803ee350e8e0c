/** The second click would repeat an action, or press whatever the first click has put under the pointer. */
export function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail < 2 || !(event.target as Element).closest('.button.primary, .dialog .button')) return;
  event.preventDefault();
  event.stopImmediatePropagation();
}
