import { ApiExtension } from '@nestjs/swagger';

/** Nest passes on only extensions from a class. `buildContract` turns this one into `anyOf`. */
export const FORMS_KEY = 'x-forms';

/** Tells the contract which fields of a request go together. A body must fit one of the forms. */
export const ApiBodyForms = (...forms: object[]): ClassDecorator => ApiExtension(FORMS_KEY, forms);

/** The fields that a form needs, those that it must not have, and the schemas that it narrows. */
export function form({
  has = [],
  lacks = [],
  where = {},
}: {
  has?: readonly string[];
  lacks?: readonly string[];
  where?: Readonly<Record<string, object>>;
}): object {
  // `null` means absent.
  const properties = Object.fromEntries([
    ...has.map((name) => [name, { not: { enum: [null] } }] as const),
    ...lacks.map((name) => [name, { enum: [null] }] as const),
    ...Object.entries(where),
  ]);
  return { properties, ...(has.length > 0 && { required: has }) };
}
