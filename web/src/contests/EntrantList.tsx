import { useEffect, useState } from 'react';
import { api, call } from '../api/client';
import { usePages } from '../api/queries';
import type { Contest } from '../api/types';
import { count } from '../lib/format';
import { Field } from '../ui/Form';
import { Loading, More } from '../ui/Loading';
import { Rank, Rounds, Score } from './Board';
import { EntrantTools } from './EntrantTools';
import { folded, nameOf } from './words';

const PAGE = 100;

/** A dialog would focus the search, and a phone's keyboard would then cover the list. */
const takeFirstFocus = (element: HTMLElement | null) => element?.setAttribute('autofocus', '');

interface Props {
  contest: Contest;
  /** While a race is on screen the list is in order of arrival, and gives no result away. */
  racing: boolean;
  /** Only the organiser has it, and can rename and remove. */
  onChange?: () => void;
}

/** All the entrants with their ranks, and a search among them. */
export function EntrantList({ contest, racing, onChange }: Props) {
  const { id, version, status } = contest;
  const [search, setSearch] = useState('');
  const roll = usePages(['roll', id], (cursor) => {
    const params = { path: { id }, query: { cursor, limit: PAGE } };
    return call(api.GET('/v1/contests/{id}/standings', { params }));
  });
  const { refetch, fetchNextPage, data } = roll;
  useEffect(() => void refetch(), [refetch, version]);
  // A search needs every page.
  const wanted = folded(search);
  const needsMore = wanted !== '' && roll.hasNextPage && !roll.isFetching && !roll.isError;
  useEffect(() => {
    if (needsMore) void fetchNextPage();
  }, [needsMore, fetchNextPage, data]);

  // An entrant whose rank moves between two reads can be on both pages.
  const all = new Map(data?.pages.flatMap((page) => page.data).map((row) => [row.number, row]));
  const found = [...all.values()].filter(({ name, account }) =>
    [name, account].some((text) => folded(text ?? '').includes(wanted)),
  );
  if (racing) found.sort((a, b) => a.number - b.number);
  const rows = wanted ? found.slice(0, PAGE) : found;
  const changed = () => {
    onChange?.();
    return refetch();
  };
  return (
    <>
      <div tabIndex={-1} ref={takeFirstFocus}>
        <Field label="Search" type="search" value={search} onChange={setSearch} />
      </div>
      <Loading query={roll} what="The entrants" />
      {roll.isSuccess && found.length === 0 && !roll.hasNextPage && (
        <p className="muted">{all.size === 0 ? 'Nobody yet.' : 'Nobody has such a name.'}</p>
      )}
      <ul className="stack roll" aria-label="All entrants">
        {rows.map((standing) => (
          <li key={standing.number}>
            <div className="line">
              {!racing && status !== 'waiting' && <Rank standing={standing} />}
              <p>
                <bdi>{nameOf(standing)}</bdi>
                {onChange && standing.name !== null && <Account name={standing.account} />}
                {!racing && <Rounds {...{ contest, standing }} />}
              </p>
              {!racing && status !== 'waiting' && <Score {...{ contest, standing }} />}
            </div>
            {onChange && <EntrantTools {...{ id, changed }} entrant={standing} />}
          </li>
        ))}
      </ul>
      {found.length > rows.length && (
        <p className="muted">And {count(found.length - rows.length, 'other')}. Type more.</p>
      )}
      {wanted ? roll.hasNextPage && <p className="muted">Searching…</p> : <More query={roll} />}
    </>
  );
}

function Account({ name }: { name?: string | null }) {
  if (!name) return <small className="muted">Guest</small>;
  return (
    <small className="muted">
      Account: <bdi>{name}</bdi>
    </small>
  );
}
