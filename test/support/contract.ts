import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import contract from '../../openapi/openapi.json';
import { operationsOf } from '../../scripts/examples.cjs';

export const OPERATIONS = operationsOf(contract).map((operation) => ({
  ...operation,
  pattern: new RegExp(`^${operation.path.replace(/\{\w+\}/g, '[^/]+')}$`),
}));

// Ajv divides in floats, and by default would not take 1.15 for a multiple of 0.01.
const ajv = addFormats(new Ajv({ strict: false, multipleOfPrecision: 6 })).addSchema(
  contract,
  'contract',
);

/** What is wrong with a value under `{ $ref }` in the committed file as it stands, or `null`. */
export function schemaFault({ $ref, oneOf }, value) {
  if (oneOf)
    return oneOf.filter((one) => !schemaFault(one, value)).length === 1
      ? null
      : 'it is not one of its kinds';
  const validate = ajv.getSchema(`contract${$ref}`);
  return validate(value) ? unnamedField({ $ref }, value) : ajv.errorsText(validate.errors);
}

/** The contract lets answers gain fields, but it must name each one that they have today. */
function unnamedField(schema, value) {
  if (typeof value !== 'object' || value === null) return null;
  if (schema.$ref)
    return unnamedField(contract.components.schemas[schema.$ref.split('/').at(-1)], value);
  if (schema.allOf) return unnamedField(schema.allOf[0], value);
  if (!schema.items && !schema.properties) return null;
  const faults = Object.entries(value).map(([name, part]) => {
    const below = schema.items ?? schema.properties[name];
    return below ? unnamedField(below, part) : `${name} is not in the contract`;
  });
  return faults.find(Boolean) ?? null;
}

export function operationAt(method, url) {
  const path = url.replace(/\?.*/s, '');
  return OPERATIONS.find(
    (operation) => operation.method === method && operation.pattern.test(path),
  );
}

const PROBLEM = { $ref: '#/components/schemas/Problem' };

/** Throws unless the committed contract allows this answer to this request. */
export function checkAgainstContract(method, url, { status, headers, body }) {
  const fail = (why) => {
    const answer = JSON.stringify(body)?.slice(0, 500);
    throw new Error(
      `${method} ${url.slice(0, 200)} gave ${status} outside the contract: ${why}\n${answer}`,
    );
  };
  const type = headers['content-type']?.split(';')[0];
  const operation = operationAt(method, url);
  if (!operation) {
    if (status >= 400 && (type !== 'application/problem+json' || schemaFault(PROBLEM, body))) {
      fail('it is not a problem');
    }
    return;
  }
  const response = operation.responses[status] ?? fail('the status is not listed');
  if (!response.content) return type && fail('it should have no body');
  const { schema, examples } = response.content[type] ?? fail(`${type} is not listed`);
  const fault = /[/+]json$/.test(type) && schemaFault(schema, body);
  if (fault) fail(fault);
  if (status < 400) return;
  if (!(body.code in examples)) fail(`${body.code} is not listed`);
  if (body.status !== status) fail('its status field differs');
  if ((status === 400) !== body.errors?.length > 0) fail('only a 400, and every 400, has errors');
  if (response.headers?.['Retry-After'] && !headers['retry-after']) fail('Retry-After is missing');
}
