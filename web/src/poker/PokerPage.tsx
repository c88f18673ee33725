import { useQuery } from '@tanstack/react-query';
import { api, call } from '../api/client';
import { SessionLoader } from '../table/SessionLoader';
import { PokerTable } from './PokerTable';

export const usePokerRules = () =>
  useQuery({ queryKey: ['rules', 'poker'], queryFn: () => call(api.GET('/v1/poker/rules')) });

export function PokerPage() {
  return <SessionLoader game="poker" rules={usePokerRules()} view={PokerTable} />;
}
