import type { INestApplication } from '@nestjs/common';
import { DocumentBuilder, type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { isObject } from '../../core/parsers';
import { type RefusalCode, REFUSALS } from '../../core/refusal';
import { VERSION } from '../package';
import { TOKEN_SCHEME } from './operation';
import { ProblemDto } from './problem.dto';
import { refusalExample } from './refusals';

const INTRODUCTION = `
Slots, horse races and Texas Solitaire poker, for play money. A seed always gives the same game.
You can also [play in the browser](play/).

**To play here,** pick a game below and run *Open a game session*. Copy the \`id\` from its answer
into that game's other operations. Every action answers with the whole game session, and its
\`actions\` list says what may come next.

**To play for a place on the leaderboards,** run *Register* under Players, paste the \`token\` into
*Authorize*, and open a game session with \`{"mode": "ranked"}\`.

Money in answers is a string with two decimals. In a request, \`null\` means absent and an unknown
field is refused. Errors are RFC 9457 problems. Response fields, enums and error codes may grow, so
a client should accept those that it does not know.
`.trim();

const TAGS = {
  Slots: 'Three reels. Two alike pay twice the wager, and three pay five times.',
  Races: 'Four horses. Place bets, start the race, then animate its timeline.',
  Poker: 'Texas Solitaire: deal, then bet and advance three times.',
  'Poker tools': 'Hand ranks, exact odds and best play. Nothing is stored.',
  Players: 'Accounts, tokens and the wallet of ranked play.',
  Leaderboards: 'High scores of ranked play.',
  Operations: 'Probes and metrics.',
};

/** The contract, from the controllers and the DTOs. */
export function buildContract(app: INestApplication): OpenAPIObject {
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
    });
  for (const [name, description] of Object.entries(TAGS)) builder.addTag(name, description);

  const document = SwaggerModule.createDocument(app, builder.build(), {
    extraModels: [ProblemDto],
  });
  const written = JSON.stringify(document, tidy).replaceAll(/(?<=\w)Dto"/g, '"');
  const contract = JSON.parse(written) as OpenAPIObject;
  const examples = (Object.keys(REFUSALS) as RefusalCode[])
    .filter((code) => written.includes(`/examples/${code}"`))
    .map((code) => [code, refusalExample(code)] as const);
  contract.components = { ...contract.components, examples: Object.fromEntries(examples) };
  closeRequestSchemas(contract);
  return contract;
}

/** Says `null` as OpenAPI 3.0.3 wants it: beside a `type`, in an enum, and never in a query. */
function tidy(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  if (value.in === 'query') {
    return { ...value, schema: { ...(value.schema as object), nullable: undefined } };
  }
  if (value.nullable !== true) return value;
  if (Array.isArray(value.enum)) return { ...value, enum: [...(value.enum as unknown[]), null] };
  if (!Array.isArray(value.oneOf)) return value;
  const [first, ...others] = value.oneOf as object[];
  return { ...value, nullable: undefined, oneOf: [{ ...first, nullable: true }, ...others] };
}

/** Requests refuse unknown fields, while answers may gain some. */
function closeRequestSchemas({ components }: OpenAPIObject): void {
  for (const [name, schema] of Object.entries(components?.schemas ?? {})) {
    if (/(Request|Input)$/.test(name)) Object.assign(schema, { additionalProperties: false });
  }
}
