import type { ReactNode } from 'react';
import { changeParams, toggled } from '../navigation/address.js';

interface Props<Value extends string> {
  label: string;
  /** The parameter of the page's address that holds the choice. */
  param: string;
  values: readonly Value[];
  /** With a list, any number of values can be pressed. */
  pressed: Value | Value[];
  names: Record<NoInfer<Value>, string>;
  before?: (value: Value) => ReactNode;
  after?: (value: Value) => ReactNode;
}

export function Toggles<Value extends string>({ label, param, values, pressed, ...looks }: Props<Value>) {
  const { names, before, after } = looks;
  const press = (value: Value) =>
    changeParams({ [param]: Array.isArray(pressed) ? toggled(pressed, value) : value });
  const isPressed = (value: Value) => (Array.isArray(pressed) ? pressed.includes(value) : pressed === value);
  return (
    <div className="toggles" role="group" aria-label={label}>
      {values.map((value) => (
        <button key={value} aria-pressed={isPressed(value)} onClick={() => press(value)}>
          {before?.(value)}
          <span>{names[value]}</span> {after?.(value)}
        </button>
      ))}
    </div>
  );
}
