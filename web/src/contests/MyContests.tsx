import { api, call } from '../api/client';
import { GAMES } from '../api/games';
import { login } from '../api/login';
import { usePages } from '../api/queries';
import { count } from '../lib/format';
import { useStore } from '../lib/store';
import { LoadFault, More } from '../ui/Loading';
import { claimEntry, saveEntry, useEntries } from './entries';
import { SavedEntry } from './SavedEntry';
import { HOME, LOGIN_LINK, playLink, showLink, spaced } from './words';

export function MyContests() {
  const player = useStore(login)?.player;
  const asGuest = useEntries().filter(({ playerId }) => playerId === null);
  return (
    <section className="panel stack my-contests">
      <h2>Your contests</h2>
      {asGuest.map((entry) => (
        <div key={entry.id}>
          <p>
            <strong>{GAMES[entry.game].name}</strong> {spaced(entry.code ?? '')}, as a guest
          </p>
          <SavedEntry entry={entry} />
        </div>
      ))}
      {player ? (
        <OfPlayer playerId={player.id} />
      ) : (
        <p className="muted">
          <a href={LOGIN_LINK}>Log in</a> to organise one, for a room or as homework.
        </p>
      )}
    </section>
  );
}

function OfPlayer({ playerId }: { playerId: string }) {
  const known = useEntries();
  const mine = usePages(['contests'], (cursor) =>
    call(api.GET('/v1/players/me/contests', { params: { query: { cursor } } })),
  );
  const rows = mine.data?.pages.flatMap(({ data }) => data) ?? [];
  return (
    <>
      <a className="button accent" href={`${HOME}?new`}>
        Organise a contest
      </a>
      <LoadFault query={mine} what="Your contests" />
      {rows.map(({ id, name, game, status, entrants, code, sessionId }) => (
        <div key={id} className="line">
          <p>
            <bdi>{name}</bdi>
            <small className="muted">
              {GAMES[game].name} · {count(entrants, 'entrant')} · {status}
            </small>
          </p>
          {sessionId && (
            <a
              className="button quiet"
              href={playLink(id)}
              onClick={() => {
                const entry = { contestId: id, id: sessionId, game, playerId };
                if (!known.some((saved) => saved.id === sessionId)) saveEntry(entry);
                claimEntry(entry);
              }}
            >
              Play
            </a>
          )}
          {code && (
            <a className="button quiet" href={showLink(id)}>
              Show
            </a>
          )}
        </div>
      ))}
      <More query={mine} />
    </>
  );
}
