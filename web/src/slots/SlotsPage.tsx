import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api/client';
import { Seat } from '../table/Seat';
import { SlotsTable } from './SlotsTable';

export const useSlotsRules = () =>
  useQuery({ queryKey: ['rules', 'slots'], queryFn: () => call(api.GET('/v1/slots/rules')) });

export function SlotsPage() {
  return <Seat game="slots" rules={useSlotsRules()} view={SlotsTable} />;
}
