import {
  useId,
  type ComponentProps,
  type InputHTMLAttributes,
  type ReactNode,
  type SyntheticEvent,
} from 'react';
import { Button, type ButtonProps } from './button.js';
import { FailureNotice } from './failure-notice.js';

interface FieldProps extends InputHTMLAttributes<HTMLElement> {
  label: string;
  hint?: ReactNode;
  onValue: (value: string) => void;
  /** Makes it a list to choose from. */
  options?: [value: string, label: string][];
  /** Makes it a text area. */
  rows?: number;
}

export function Field({ label, hint, onValue, options, ...attributes }: FieldProps) {
  const id = useId();
  const Control = options ? 'select' : attributes.rows ? 'textarea' : 'input';
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <Control
        id={id}
        className="input"
        autoComplete="off"
        spellCheck={false}
        aria-describedby={hint ? `${id}-hint` : undefined}
        onChange={({ target }) => onValue(target.value)}
        {...attributes}
      >
        {options?.map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </Control>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

interface CheckboxProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  onChange: (checked: boolean) => void;
}

export function Checkbox({ label, title, onChange, ...input }: CheckboxProps) {
  return (
    <label className="line check" title={title}>
      <input type="checkbox" onChange={({ target }) => onChange(target.checked)} {...input} />
      {label}
    </label>
  );
}

interface FormProps extends ButtonProps {
  /** Why the last try failed. */
  error?: Error | null;
  /** A button to put before the one that submits. */
  cancel?: ReactNode;
  onSubmit: () => void;
}

/** Fields over a button, which takes the other properties. It never submits a form around its dialog. */
export function Form({ onSubmit, error, cancel, className = '', children, ...button }: FormProps) {
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    event.stopPropagation();
    if (!button.busy) onSubmit();
  };
  return (
    <form className={`stack ${className}`} onSubmit={submit}>
      {children}
      <FailureNotice error={error} />
      <div className="row">
        {cancel}
        <Button type="submit" look="primary" {...button} />
      </div>
    </form>
  );
}

export function asOptions(values: string[], nameOf = (value: string) => value): [string, string][] {
  return values.map((value) => [value, nameOf(value)]);
}
