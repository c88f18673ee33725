import { periodKey } from './standings';

test.each([
  ['2026-12-27', 'week 2026-12-21'],
  ['2026-12-28', 'week 2026-12-28'],
  ['2027-01-03', 'week 2026-12-28'],
  ['2028-03-01', 'week 2028-02-28'],
])('%s is in the %s', (day, week) => {
  expect(periodKey('week', day)).toBe(week);
});
