import { useRef } from 'react';
import { useFields } from '../account/useFields';
import type { Task } from '../api/queries';
import { Refusal } from '../api/refusal';
import { Field } from '../ui/Form';

const END_OF_DAY = '23:59:59';
const MINUTE_MS = 60_000;

export const END_ADVICE = 'Choose an end that is still to come, at most 5 years from now.';

/** A time as the two fields hold it, in this device's zone. */
function split(endsAt: string | null) {
  if (endsAt === null) return { date: '', time: '' };
  const end = new Date(endsAt);
  const local = new Date(end.getTime() - end.getTimezoneOffset() * MINUTE_MS).toISOString();
  const time = local.slice(11, 19) === END_OF_DAY ? '' : local.slice(11, 16);
  return { date: local.slice(0, 10), time };
}

/** The fields for a contest's end. `read` gives it with its zone, or throws what is wrong with it. */
export function useEnd(endsAt: string | null, onEdit: Task['dismiss']) {
  const [{ date, time }, field] = useFields(split(endsAt), onEdit);
  const box = useRef<HTMLDivElement>(null);

  function read(): string | null {
    // A half-filled field has an empty value, and only its validity shows the difference.
    if (box.current?.querySelector(':invalid'))
      throw new Refusal('The end is only partly filled in. Complete it, or clear it.');
    if (!date && time) throw new Refusal('Choose a date for that time.');
    if (!date) return null;
    const end = new Date(`${date}T${time || END_OF_DAY}`);
    if (Number.isNaN(end.getTime())) throw new Refusal(END_ADVICE);
    return end.toISOString();
  }
  const fields = (
    <div className="pair" ref={box}>
      <Field label="End date" type="date" {...field('date')} />
      <Field label="End time (optional)" type="time" {...field('time')} />
      <p className="muted small">Without a time, it ends when that day does.</p>
    </div>
  );
  return { fields, read };
}
