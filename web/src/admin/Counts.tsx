import type { Today } from './client';

export function Counts({ date, players, rounds, refusals }: Today) {
  const ofPlayers = [
    { name: 'registered', count: players.registered },
    { name: 'new today', count: players.registeredToday },
    { name: 'played ranked', count: players.rankedToday },
    { name: 'suspended', count: players.suspended },
  ];
  return (
    <>
      <div className="counts">
        <Tally title="Players" rows={ofPlayers} />
        <Tally title="Rounds" rows={rounds} />
        <Tally title="Refusals" rows={refusals} />
      </div>
      <p className="muted small">
        {date}, in UTC. Other servers' rounds and refusals can be a minute behind.
      </p>
    </>
  );
}

function Tally({ title, rows }: { title: string; rows: Today['rounds'] }) {
  return (
    <table>
      <caption>{title}</caption>
      <tbody>
        {rows.map(({ name, count }) => (
          <tr key={name}>
            <td className="wide">{name}</td>
            <td className="number">{count.toLocaleString('en')}</td>
          </tr>
        ))}
        {rows.length === 0 && (
          <tr>
            <td className="muted">None yet.</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
