import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import contract from '../../openapi/openapi.json';

export const OPERATIONS = Object.entries(contract.paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    ...operation,
    method: method.toUpperCase(),
    path,
    pattern: new RegExp(`^${path.replace(/\{\w+\}/g, '[^/]+')}$`),
  })),
);

/** OpenAPI 3.0 as JSON Schema, and stricter: a field that the contract does not name fails. */
function strict(schema) {
  if (Array.isArray(schema)) return schema.map(strict);
  if (typeof schema !== 'object' || schema === null) return schema;
  const { nullable, ...rest } = schema;
  const converted = Object.fromEntries(
    Object.entries(rest).map(([key, value]) => [key, strict(value)]),
  );
  if (converted.properties) converted.additionalProperties ??= false;
  return nullable ? { anyOf: [converted, { type: 'null' }] } : converted;
}

const ajv = addFormats(new Ajv({ strict: false }));
ajv.addSchema({ $id: 'contract', components: { schemas: strict(contract.components.schemas) } });

/** What is wrong with a value under `{ $ref }`, or `null`. */
export function schemaFault({ $ref }, value) {
  const validate = ajv.getSchema(`contract${$ref}`);
  return validate(value) ? null : ajv.errorsText(validate.errors);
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
  const fault = schema.$ref && schemaFault(schema, body);
  if (fault) fail(fault);
  if (status < 400) return;
  if (!(body.code in examples)) fail(`${body.code} is not listed`);
  if (body.status !== status) fail('its status field differs');
  if ((status === 400) !== body.errors?.length > 0) fail('only a 400, and every 400, has errors');
  if (response.headers?.['Retry-After'] && !headers['retry-after']) fail('Retry-After is missing');
}
