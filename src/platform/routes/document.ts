import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { itemAt } from '../../core/random';
import { isObject } from '../../core/values';
import { VERSION } from '../package';
import { EVERY_GAME } from './fields';
import { ADMIN_SCHEME, TOKEN_SCHEME } from './operation';
import { ProblemDto } from './problem.dto';
import { DECLARED_REFUSALS, refusalExample } from './refusals';

const INTRODUCTION = `
Slots, horse races and Texas Solitaire poker, for play money. A seed always gives the same game.
You can also [play in the browser](/play/).

**To play here,** pick a game below and run *Open a game session*. Copy the \`id\` from its answer
into that game's other operations. Every action answers with the whole game session, and its
\`actions\` list says what may come next, by each operation's \`x-action\`.

**To play for a place on the leaderboards,** run *Register* under Players, paste the \`token\` into
*Authorize*, and open a game session with \`{"mode": "ranked"}\`.

Money in answers is a string with two decimals. In a request, \`null\` means absent and an unknown
field is refused. Errors are RFC 9457 problems. Response fields, enums and error codes may grow, so
a client should accept those that it does not know.
`.trim();

const IS_REQUEST = /(Request|Input)(Dto)?$/;

const TAGS = {
  Contests: 'Many game sessions with one bankroll, one count of rounds and one board.',
  Players: 'Accounts, tokens and the wallet of ranked play.',
  Leaderboards: 'High scores of ranked play.',
  Administration: 'For the operator. These routes exist only where `ADMIN_TOKEN` is set.',
  Operations: 'Probes and metrics.',
};

type GameTags = Readonly<{ name: string; tags: Record<string, string> }>;

/** The contract, from the controllers and the DTOs. */
export function buildContract(app: INestApplication, games: readonly GameTags[]): OpenAPIObject {
  const builder = new DocumentBuilder()
    .setOpenAPIVersion('3.0.3')
    .setTitle('Trifecta')
    .setVersion(VERSION)
    .setDescription(INTRODUCTION)
    .addServer('/')
    .addSecurity(TOKEN_SCHEME, {
      type: 'http',
      scheme: 'bearer',
      description: 'The token that registering or logging in gives.',
    })
    .addSecurity(ADMIN_SCHEME, {
      type: 'http',
      scheme: 'bearer',
      description: "The server's `ADMIN_TOKEN`.",
    });
  const tags = [...games.map((game) => game.tags), TAGS].flatMap((some) => Object.entries(some));
  for (const [name, description] of tags) builder.addTag(name, description);

  const document = SwaggerModule.createDocument(app, builder.build(), {
    extraModels: [ProblemDto],
  });
  const schemas = document.components?.schemas ?? {};
  const names = games.map(({ name }) => name);
  const written = JSON.stringify(document, (_key, value: unknown) => {
    if (Array.isArray(value))
      return value.flatMap((item: unknown) => (item === EVERY_GAME ? names : [item]));
    return isObject(value) ? sayNull(value, schemas) : value;
  });
  const contract = JSON.parse(written.replaceAll(/(?<=\w)Dto"/g, '"')) as OpenAPIObject;
  addRefusals(contract);
  closeRequestSchemas(contract);
  return contract;
}

/** OpenAPI 3.0.3 reads `nullable` only beside a `type`, wants `null` in an enum, and has none in a query. */
function sayNull(value: Record<string, unknown>, schemas: Record<string, object>): object {
  if (value.in === 'query') {
    return { ...value, schema: { ...(value.schema as object), nullable: undefined } };
  }
  if (value.nullable !== true) return value;
  if (Array.isArray(value.enum)) return { ...value, enum: [...(value.enum as unknown[]), null] };
  if (Array.isArray(value.allOf)) {
    return {
      ...writtenOut(itemAt(value.allOf as object[], 0), schemas),
      ...value,
      allOf: undefined,
    };
  }
  if (!Array.isArray(value.oneOf)) return value;
  const [first = {}, ...others] = value.oneOf as object[];
  return {
    ...value,
    nullable: undefined,
    oneOf: [{ ...writtenOut(first, schemas), nullable: true }, ...others],
  };
}

/** A reference cannot be made nullable, so its schema takes its place. */
function writtenOut(schema: { $ref?: string }, schemas: Record<string, object>): object {
  const name = schema.$ref?.replace(/.*\//, '');
  if (name === undefined) return schema;
  return { ...schemas[name], ...(IS_REQUEST.test(name) && { additionalProperties: false }) };
}

/** The codes and their examples come from what the routes have declared, so a game's own are there. */
function addRefusals({ components = {} }: OpenAPIObject): void {
  const examples = [...DECLARED_REFUSALS].map(
    ([code, kind]) => [code, refusalExample(kind)] as const,
  );
  components.examples = Object.fromEntries(examples);
  const { code } = (components.schemas?.Problem as { properties: { code: { enum: string[] } } })
    .properties;
  code.enum = [...new Set([...code.enum, ...DECLARED_REFUSALS.keys()])];
}

/** Requests refuse unknown fields, while answers may gain some. */
function closeRequestSchemas({ components }: OpenAPIObject): void {
  for (const [name, schema] of Object.entries(components?.schemas ?? {})) {
    if (IS_REQUEST.test(name)) Object.assign(schema, { additionalProperties: false });
  }
}
