import { useId, type ComponentProps, type ReactNode, type SubmitEvent } from 'react';

interface Labelled {
  label: string;
  hint?: ReactNode;
  onValue: (value: string) => void;
}

/** Puts a label and a hint around a control, which takes the attributes that tie it to them. */
function useLabel({ label, hint, onValue }: Labelled) {
  const id = useId();
  const attributes = {
    id,
    'aria-describedby': hint ? `${id}-hint` : undefined,
    onChange: ({ target }: { target: { value: string } }) => onValue(target.value),
  };
  const labelled = (control: ReactNode) => (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {control}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
  return { attributes, labelled };
}

export function Field({ label, hint, onValue, ...input }: Labelled & ComponentProps<'input'>) {
  const { attributes, labelled } = useLabel({ label, hint, onValue });
  return labelled(<input className="input" autoComplete="off" {...attributes} {...input} />);
}

export function TextAreaField({ label, hint, onValue, ...area }: Labelled & ComponentProps<'textarea'>) {
  const { attributes, labelled } = useLabel({ label, hint, onValue });
  return labelled(<textarea className="input mono" spellCheck={false} rows={2} {...attributes} {...area} />);
}

interface SelectFieldProps extends Labelled, ComponentProps<'select'> {
  options: readonly (readonly [value: string, label: string])[];
}

export function SelectField({ label, hint, onValue, options, ...select }: SelectFieldProps) {
  const { attributes, labelled } = useLabel({ label, hint, onValue });
  return labelled(
    <select className="input" {...attributes} {...select}>
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>,
  );
}

/** It never reloads the page, and never submits a form around the dialog or popover that it is in. */
export function Form({ onSubmit, ...form }: ComponentProps<'form'> & { onSubmit: () => void }) {
  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    event.stopPropagation();
    onSubmit();
  };
  return <form className="stack" onSubmit={submit} {...form} />;
}

interface CheckboxProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}

export function Checkbox({ checked, onChange, children }: CheckboxProps) {
  return (
    <label className="check">
      <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
      {children}
    </label>
  );
}
