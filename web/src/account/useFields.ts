import { useState } from 'react';

/** A form's text, and the props that tie a `Field` to one part of it. */
export function useFields<Name extends string>(blank: Record<Name, string>, onEdit: () => void) {
  const [values, setValues] = useState(blank);
  const field = (name: Name) => ({
    value: values[name],
    onChange(text: string) {
      setValues((before) => ({ ...before, [name]: text }));
      onEdit();
    },
  });
  return [values, field] as const;
}
