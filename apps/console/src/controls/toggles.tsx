import type { ReactNode } from 'react';

interface Props<Value> {
  label: string;
  values: readonly Value[];
  pressed: readonly Value[];
  onPress: (value: Value) => void;
  children: (value: Value) => ReactNode;
}

export function Toggles<Value extends string>({ label, values, pressed, onPress, children }: Props<Value>) {
  return (
    <div className="toggles" role="group" aria-label={label}>
      {values.map((value) => (
        <button
          key={value}
          type="button"
          aria-pressed={pressed.includes(value)}
          onClick={() => onPress(value)}
        >
          {children(value)}
        </button>
      ))}
    </div>
  );
}
