import { memo } from 'react';
import { encode } from 'uqr';
import { HOME, spaced } from './words';

const ONLY_THIS_MACHINE = /^(.*\.)?localhost$|^127(\.\d+){3}$|^\[::1?\]$|^0\.0\.0\.0$/;

/** How to join: the code, the address, and both as a QR code. */
export function Invitation({ code, joinable }: { code: string; joinable: boolean }) {
  const { origin, host, hostname, port, pathname } = location;
  const link = `${origin}${pathname}${HOME}?code=${spaced(code)}`;
  return (
    <section className="panel invitation" aria-label="How to join">
      <p>
        Join at <a href={link}>{host + pathname + HOME}</a>
      </p>
      <strong className="code" data-testid="code">
        {spaced(code)}
      </strong>
      {joinable ? <QrCode text={link} /> : <p className="locked">Joining is locked.</p>}
      {ONLY_THIS_MACHINE.test(hostname) && (
        <p className="fault">
          Phones cannot reach {hostname}. Start the service with <code>HOST=0.0.0.0</code>, and log
          in at this machine’s address on the network, such as{' '}
          <code>http://192.168.1.20{port && `:${port}`}/play/</code>.
        </p>
      )}
    </section>
  );
}

const QrCode = memo(function QrCode({ text }: { text: string }) {
  const { size, data } = encode(text, { ecc: 'M', border: 4 });
  const dark = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg
      className="qr"
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label="The link as a QR code"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={dark.join('')} shapeRendering="crispEdges" />
    </svg>
  );
});
