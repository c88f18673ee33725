import 'reflect-metadata';
import { getMetadataStorage, ValidationTypes } from 'class-validator';

/** Bodies that work as they stand, by what each shows. */
export type Examples = Readonly<Record<string, object>>;

export interface DtoClass<Dto extends object = object> {
  new (): Dto;
  readonly examples?: Examples;
  /** Checks what spans fields or items. It gets valid fields, and throws an `InputError`. */
  check?(request: never): void;
  /** One form for requests that mean the same, so that they are stored alike and share a key. */
  canonical?(request: never): object;
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- It declares that nothing is taken.
export class NoFieldsDto {}

// class-validator searches every decorated class on each validation, which is half of its cost.
// A class's rules never change once it is defined, and we use no groups.
const storage = getMetadataStorage();
const findRules = storage.getTargetValidationMetadatas.bind(storage);
const RULES = new WeakMap<object, ReturnType<typeof findRules>>();
storage.getTargetValidationMetadatas = (dto, ...rest) => {
  if (!RULES.has(dto)) RULES.set(dto, findRules(dto, ...rest));
  return RULES.get(dto) ?? [];
};

const FIELDS = new WeakMap<DtoClass, { names: string[]; nested: string[] }>();

/** The fields that class-validator knows. Inherited ones come first: stored idempotency keys depend on that. */
export function fieldsOf(dto: DtoClass): { names: string[]; nested: string[] } {
  const known = FIELDS.get(dto);
  if (known) return known;
  const rules = findRules(dto, '', false, false);
  const parent = Object.getPrototypeOf(dto) as DtoClass;
  const inherited = parent.name ? fieldsOf(parent).names : [];
  const names = [...new Set([...inherited, ...rules.map((rule) => rule.propertyName)])];
  const nested = rules
    .filter(({ type }) => type === ValidationTypes.NESTED_VALIDATION)
    .map((rule) => rule.propertyName);
  FIELDS.set(dto, { names, nested });
  return { names, nested };
}
