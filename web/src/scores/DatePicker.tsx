import { useState } from 'react';
import { Button } from '../ui/Button';
import { Field } from '../ui/Form';

interface Props {
  period: 'day' | 'week';
  /** Empty for the present. */
  date: string;
  onChange: (date: string) => void;
}

export function DatePicker({ period, date, onChange }: Props) {
  const [typed, setTyped] = useState(date);
  const [shown, setShown] = useState(date);
  if (date !== shown) {
    setShown(date);
    setTyped(date);
  }
  function pick(text: string) {
    setTyped(text);
    // A year that is being typed passes through 0002, 0020 and 0202.
    if (!text.startsWith('0')) onChange(text);
  }
  return (
    <Field
      label={period === 'day' ? 'A past day' : 'Any day of a past week'}
      type="date"
      max={new Date().toISOString().slice(0, 10)}
      value={typed}
      onChange={pick}
    >
      <Button disabled={!date} onClick={() => pick('')}>
        Back to now
      </Button>
    </Field>
  );
}
