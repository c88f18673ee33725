import { type ComponentProps, type ReactNode, useId } from 'react';
import { bringIntoView, ignoreHeldEnter } from '../lib/browser';

export function Form({ onSend, ...rest }: ComponentProps<'form'> & { onSend: () => void }) {
  return (
    <form
      noValidate
      {...rest}
      onKeyDown={ignoreHeldEnter}
      onSubmit={(event) => {
        event.preventDefault();
        onSend();
      }}
    />
  );
}

export function Fault({ children, id }: { children?: ReactNode; id?: string }) {
  return children ? (
    <p className="fault" role="alert" id={id} ref={bringIntoView}>
      {children}
    </p>
  ) : null;
}

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  fault?: string;
  onChange?: (value: string) => void;
}

/** A text field. `prefix` goes before the text, and `children` beside the box. */
export function Field({ label, fault, prefix, onChange, children, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <div className="field-row">
        <div className="field-box">
          {prefix && <span aria-hidden>{prefix}</span>}
          <input
            autoComplete="off"
            spellCheck={false}
            {...input}
            id={id}
            aria-invalid={fault !== undefined}
            aria-describedby={fault && `${id}-fault`}
            onChange={(event) => onChange?.(event.target.value)}
          />
        </div>
        {children}
      </div>
      <Fault id={`${id}-fault`}>{fault}</Fault>
    </div>
  );
}

interface ChoiceProps<T extends string> {
  label: string;
  hideLabel?: boolean;
  options: Readonly<Partial<Record<T, string>>>;
  value: T;
  disabled?: boolean;
  onChange: (value: T) => void;
}

/** Radio buttons, drawn as one segmented control. */
export function Choice<T extends string>(props: ChoiceProps<T>) {
  const { label, hideLabel, options, value, disabled, onChange } = props;
  const name = useId();
  return (
    <fieldset className="choice" disabled={disabled}>
      <legend className={hideLabel ? 'unseen' : undefined}>{label}</legend>
      <div>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** The same choice in less room. */
export function Select<T extends string>(props: Omit<ChoiceProps<T>, 'hideLabel'>) {
  const { label, options, value, disabled, onChange } = props;
  return (
    <select
      aria-label={label}
      value={value}
      disabled={disabled}
      onChange={({ target }) => onChange(target.value as T)}
    >
      {(Object.keys(options) as T[]).map((option) => (
        <option key={option} value={option}>
          {options[option]}
        </option>
      ))}
    </select>
  );
}
