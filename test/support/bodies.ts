import fc from 'fast-check';
import contract from '../../openapi/openapi.json';

/** Values made from a schema of the committed contract. Which fields go together is left to chance. */
export function valuesOf(schema): fc.Arbitrary<unknown> {
  if (schema.$ref) return valuesOf(contract.components.schemas[schema.$ref.split('/').at(-1)]);
  const { nullable, allOf, ...rest } = schema;
  if (nullable) return fc.option(valuesOf({ ...rest, allOf }), { freq: 8 });
  if (allOf) return valuesOf(Object.assign(rest, allOf[0]));
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (schema.properties) return objects(schema);
  const choices = schema.oneOf ?? schema.anyOf;
  return choices ? fc.oneof(...choices.map(valuesOf)) : BY_TYPE[schema.type](schema);
}

function objects({ properties, required = [] }) {
  const fields = Object.entries(properties).map(([name, field]) => [
    name,
    required.includes(name) ? valuesOf(field) : fc.oneof(valuesOf(field), fc.constant(undefined)),
  ]);
  return fc.record(Object.fromEntries(fields));
}

const BY_TYPE = {
  boolean: () => fc.boolean(),
  integer: ({ minimum = 0, maximum = 1000 }) => fc.integer({ min: minimum, max: maximum }),
  number({ minimum = 0, maximum = 10, multipleOf = 0.01 }) {
    const parts = Math.round(1 / multipleOf);
    return fc.integer({ min: minimum * parts, max: maximum * parts }).map((count) => count / parts);
  },
  string({ pattern, format, minLength, maxLength }) {
    const years = { min: new Date('2020'), max: new Date('2060'), noInvalidDate: true };
    if (format === 'date-time') return fc.date(years).map((date) => date.toISOString());
    return pattern ? fc.stringMatching(new RegExp(pattern)) : fc.string({ minLength, maxLength });
  },
  array: ({ items, minItems = 0, not, maxItems = (not?.minItems ?? 4) - 1 }) =>
    fc.array(valuesOf(items), { minLength: minItems, maxLength: maxItems, size: 'xsmall' }),
};
