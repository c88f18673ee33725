import { isIP } from 'node:net';
import { invalid } from '../core/input-error';
import {
  expected,
  integerText,
  nameOf,
  objectOf,
  optional,
  type Parser,
  type Shape,
  text,
  withDefault,
} from '../core/parsers';

const LOG_LEVELS = ['fatal', 'error', 'warn', 'info', 'debug', 'trace', 'silent'] as const;
const PROXY_RANGES = ['loopback', 'linklocal', 'uniquelocal'];

/** The environment variables, checked. It is a class so that Nest can inject it. */
export abstract class Settings {
  abstract readonly HOST: string;
  abstract readonly PORT: number;
  abstract readonly DATABASE_URL?: string;
  abstract readonly DATABASE_POOL_SIZE: number;
  abstract readonly DATA_DIR: string;
  abstract readonly RATE_LIMIT: number;
  abstract readonly LOG_LEVEL: (typeof LOG_LEVELS)[number];
  abstract readonly CORS_ORIGINS: '*' | string[];
  /** How many proxies stand in front of the service, or their addresses. */
  abstract readonly TRUST_PROXY: number | string[];
  abstract readonly PRACTICE_RETENTION_DAYS: number;
}

const items = (value: unknown) =>
  text(value)
    .split(',')
    .map((item) => item.trim());

const host: Parser<string> = (value) => {
  const name = text(value);
  if (isIP(name) === 0 && !/^[\w.-]+$/.test(name)) {
    throw expected('a host name or an address, such as 0.0.0.0', value);
  }
  return name;
};

const databaseUrl: Parser<string> = (value) => {
  // The value is never quoted: it may hold a password.
  if (!/^postgres(ql)?:\/\//.test(text(value)) || !URL.canParse(text(value).replace('@/', '@_/'))) {
    throw invalid('must be a URL such as postgres://user:password@host:5432/trifecta');
  }
  return text(value);
};

const origins: Parser<'*' | string[]> = (value) => {
  if (value === '*') return value;
  return items(value).map((item) => {
    if (!/^https?:\/\/[^/*?#@]+\/?$/i.test(item) || !URL.canParse(item)) {
      throw expected('* or origins with commas between, such as https://example.com', item);
    }
    return new URL(item).origin;
  });
};

const proxies: Parser<number | string[]> = (value) => {
  const written = text(value).toLowerCase();
  if (written === 'off' || written === 'false') return 0;
  // Trusting every hop would let a client name its own address.
  if (written === 'on' || written === 'true') return 1;
  if (/^\d{1,2}$/.test(written)) return Number(written);
  const wrong = items(written).find((item) => !PROXY_RANGES.includes(item) && !isSubnet(item));
  if (wrong !== undefined) {
    throw expected('off, a number of proxies, or their addresses such as 10.0.0.0/8', wrong);
  }
  return items(written);
};

function isSubnet(written: string): boolean {
  const [, address = '', bits = '1'] = /^([^/]+)(?:\/([1-9]\d*))?$/.exec(written) ?? [];
  return isIP(address) !== 0 && Number(bits) <= (isIP(address) === 4 ? 32 : 128);
}

const VARIABLES: Shape<Settings> = {
  HOST: withDefault(host, '127.0.0.1'),
  PORT: withDefault(integerText(0, 65_535), 3000),
  DATABASE_URL: optional(databaseUrl),
  DATABASE_POOL_SIZE: withDefault(integerText(1, 1000), 10),
  DATA_DIR: withDefault(text, './.trifecta'),
  RATE_LIMIT: withDefault(integerText(0, 1_000_000_000), 6000),
  LOG_LEVEL: withDefault(nameOf(LOG_LEVELS), 'info'),
  CORS_ORIGINS: withDefault(origins, '*'),
  TRUST_PROXY: withDefault(proxies, 0),
  PRACTICE_RETENTION_DAYS: withDefault(integerText(0, 36_500), 0),
};

/** An empty variable counts as unset. Throws an error that names every wrong one. */
export function readSettings(env: NodeJS.ProcessEnv): Settings {
  const written = Object.keys(VARIABLES).map((name) => [name, env[name]?.trim()] as const);
  return objectOf(VARIABLES)(Object.fromEntries(written.filter(([, value]) => value !== '')));
}
