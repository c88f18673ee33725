import { connect } from 'node:net';
import { Client, type ClientConfig } from 'pg';
import { SECOND_MS } from '../platform/clock';

const CANCEL_REQUEST = 80_877_102;
const CANCEL_LIMIT_MS = SECOND_MS;

/** pg has this method, and its types leave it out. */
declare module 'pg' {
  interface Client {
    getStartupConf(): Record<string, string>;
  }
}

/** pg's connection, which can be let go of whatever the other end does. */
export class PostgresClient extends Client {
  readonly isRemote = true;
  declare private readonly processID: number;
  declare private readonly secretKey: number;

  constructor(config?: ClientConfig) {
    super(config);
    // On closing, pg waits for the server to close too, which an unreachable host never does.
    this.once('connect', () => {
      const { stream } = this.connection;
      stream.once('finish', () => stream.destroy());
    });
  }

  /** pg reads only ISO dates. A startup setting overrides the database's default, and PgBouncer keeps it. */
  override getStartupConf(): Record<string, string> {
    return { ...super.getStartupConf(), DateStyle: 'ISO' };
  }

  /**
   * PostgreSQL does not notice a closed connection while its statement runs or waits for a lock,
   * so that is cancelled first. PgBouncer passes this on only while the connection is open.
   */
  async cut(): Promise<void> {
    await this.cancelStatement();
    void this.end();
  }

  private cancelStatement(): Promise<unknown> {
    const { host, port, processID, secretKey } = this;
    const message = Buffer.alloc(16);
    [message.length, CANCEL_REQUEST, processID, secretKey].forEach((field, index) =>
      message.writeInt32BE(field, 4 * index),
    );
    const socket = host.startsWith('/') ? connect(`${host}/.s.PGSQL.${port}`) : connect(port, host);
    socket.setTimeout(CANCEL_LIMIT_MS, () => socket.destroy());
    socket.on('error', () => undefined).write(message);
    return new Promise((resolve) => socket.once('close', resolve).resume());
  }
}
