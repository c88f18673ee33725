import { useState } from 'react';
import { api, at, call } from '../api/client';
import type { SlotsRound, SlotsRules, SlotsSession } from '../api/types';
import { useReducedMotion } from '../lib/browser';
import { classes, money, percent, range, toCents } from '../lib/format';
import { Goodbye, OutOfMoney } from '../table/Goodbye';
import { type GameProps, Seat } from '../table/Seat';
import { drawFields } from '../table/sessions';
import { TableBar } from '../table/TableBar';
import type { Table } from '../table/useTable';
import { Button } from '../ui/Button';
import { Coins } from '../ui/Coins';
import { Field, Form } from '../ui/Form';
import { Net } from '../ui/Net';
import { Reel } from './Reel';
import { ReelSymbol } from './ReelSymbol';
import './slots.css';

const QUICK_WAGERS = ['1', '5', '10', '25'];
const RECENT_PULLS = 5;

export function SlotsPage() {
  return <Seat game="slots" loadRules={() => call(api.GET('/v1/slots/rules'))} view={Slots} />;
}

function Slots({ table, rules }: GameProps<SlotsSession, SlotsRules>) {
  const { session } = table;
  const { round } = session;
  const [wager, setWager] = useState(round?.wager ?? '5');
  // What the player has seen so far. The game session runs ahead of it while the reels turn.
  const [seen, setSeen] = useState({ reels: session.reels, pulls: round ? [round] : [] });
  const unseen = round !== null && round.number !== seen.pulls[0]?.number;
  const reveal = () => {
    if (unseen)
      setSeen({ reels: session.reels, pulls: [round, ...seen.pulls].slice(0, RECENT_PULLS) });
  };
  const still = useReducedMotion();
  if (unseen && still) reveal();

  const result = unseen ? null : round;
  const locked = table.busy || unseen || !session.actions.includes('pull');
  const pull = () => {
    if (locked) return;
    const body = { wager, ...drawFields(session) };
    table.act(() => call(api.POST('/v1/slots/sessions/{id}/pulls', { ...at(session), body })));
  };
  const won = result !== null && toCents(result.payout) > 0;

  return (
    <>
      <TableBar table={table} suspense={unseen} />
      <div className="slots">
        <section
          className={classes('machine', unseen && 'turning', won && 'won')}
          aria-label="Slot machine"
        >
          <Marquee />
          <div
            className="reels"
            role="img"
            aria-label={unseen ? 'The reels turn' : session.reels.join(', ')}
          >
            {session.reels.map((name, place, reels) => (
              <Reel
                key={place}
                symbols={rules.symbols}
                from={seen.reels[place] ?? name}
                to={name}
                place={place}
                spinning={unseen}
                winning={won && reels.indexOf(name) !== reels.lastIndexOf(name)}
                onStop={place === reels.length - 1 ? reveal : undefined}
              />
            ))}
            {/* A toy for the mouse: the keyboard has the Spin button. */}
            <div className="lever" onClick={({ detail }) => detail <= 1 && pull()} />
            {won && !still && <Coins count={result.matches * result.matches * 5} />}
          </div>
          <Display spinning={unseen} result={result} />
          {session.status === 'closed' && !unseen ? (
            <Goodbye table={table} />
          ) : (
            <Controls {...{ table, wager, setWager, pull, locked }} spinning={unseen} />
          )}
        </section>
        <div className="stack">
          <PayTable rules={rules} matches={result?.matches} />
          <RecentPulls pulls={seen.pulls} />
        </div>
      </div>
    </>
  );
}

function Marquee() {
  const bulbs = (
    <div className="bulbs">
      {range(15).map((bulb) => (
        <i key={bulb} />
      ))}
    </div>
  );
  return (
    <div className="marquee" aria-hidden>
      {bulbs}
      <span>Trifecta</span>
      {bulbs}
    </div>
  );
}

function Display({ spinning, result }: { spinning: boolean; result: SlotsRound | null }) {
  return (
    <p className="display" role="status">
      {result ? (
        <>
          <span className="unseen">
            Pull {result.number}: {result.reels.join(', ')}.{' '}
          </span>
          {toCents(result.payout) > 0 ? `You won ${money(result.payout)}!` : 'You lose.'}
        </>
      ) : spinning ? (
        'Good luck…'
      ) : (
        'Place your wager'
      )}
    </p>
  );
}

interface ControlsProps {
  table: Table<SlotsSession>;
  wager: string;
  setWager: (wager: string) => void;
  pull: () => void;
  locked: boolean;
  spinning: boolean;
}

function Controls({ table, wager, setWager, pull, locked, spinning }: ControlsProps) {
  return (
    <Form className="slot-controls" onSend={pull}>
      <Field
        label="Wager"
        prefix="$"
        inputMode="decimal"
        value={wager}
        onChange={setWager}
        fault={table.refusal?.message}
      >
        <Button look="primary" className="spin" type="submit" disabled={locked}>
          Spin
        </Button>
      </Field>
      <div className="quick" role="group" aria-label="Quick wagers">
        {QUICK_WAGERS.map((amount) => (
          <Button
            key={amount}
            aria-pressed={Number(wager) === Number(amount)}
            onClick={() => setWager(amount)}
          >
            ${amount}
          </Button>
        ))}
      </div>
      {!spinning && !table.session.actions.includes('pull') && <OutOfMoney table={table} />}
    </Form>
  );
}

function PayTable({ rules, matches }: { rules: SlotsRules; matches?: number }) {
  const paying = rules.payTable.filter(({ pays }) => pays > 0);
  return (
    <section className="panel stack">
      <h2>Pay table</h2>
      <ul className="pulls">
        {paying
          .toSorted((a, b) => b.matches - a.matches)
          .map((line) => (
            <li key={line.matches} className={classes(line.matches === matches && 'lit')}>
              <span className="symbols">
                {range(3).map((reel) =>
                  reel < line.matches ? (
                    <ReelSymbol key={reel} name={line.matches === 3 ? 'Bells' : 'Cherries'} />
                  ) : (
                    <i key={reel} />
                  ),
                )}
              </span>
              <span>Any {line.matches} alike</span>
              <strong>{line.pays}×</strong>
            </li>
          ))}
      </ul>
      <p className="muted small">
        Wager from {money(rules.minWager)} to {money(rules.maxWager)}. The machine returns{' '}
        {percent(rules.returnToPlayer)} on average, and says goodbye once you are more than{' '}
        {money(Math.abs(toCents(rules.lossLimit)))} down.
      </p>
    </section>
  );
}

function RecentPulls({ pulls }: { pulls: readonly SlotsRound[] }) {
  return (
    <section className="panel stack">
      <h2>Recent pulls</h2>
      {pulls.length === 0 && <p className="muted small">None yet. Give it a spin.</p>}
      <ul className="pulls">
        {pulls.map(({ number, reels, wager, net }) => (
          <li key={number}>
            <span className="symbols" role="img" aria-label={reels.join(', ')}>
              {reels.map((name, reel) => (
                <ReelSymbol key={reel} name={name} />
              ))}
            </span>
            <span className="muted">{money(wager)}</span>
            <Net amount={net} />
          </li>
        ))}
      </ul>
    </section>
  );
}
