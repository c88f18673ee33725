import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api/client';
import { SessionLoader } from '../table/SessionLoader';
import { SlotsTable } from './SlotsTable';

export const useSlotsRules = () =>
  useQuery({ queryKey: ['rules', 'slots'], queryFn: () => call(api.GET('/v1/slots/rules')) });

export function SlotsPage() {
  return <SessionLoader game="slots" rules={useSlotsRules()} view={SlotsTable} />;
}
