import { type FieldError, type Problem, type ProblemCode, TITLES } from '../http/problem';
import { enumOf, Field, INTEGER } from './fields';

class FieldErrorDto implements FieldError {
  @Field({ required: false, example: '/wager' }, 'A JSON pointer into the body. `""` is all of it.')
  pointer?: string;

  @Field({ required: false }, 'In place of `pointer`: a name in the query, path or headers.')
  parameter?: string;

  @Field({}, 'What is wrong, and what would be right.')
  detail!: string;
}

export class ProblemDto implements Problem {
  @Field({ format: 'uri' }, 'The code, as a URI.')
  type!: string;

  @Field({}, 'The same for every problem with this code.')
  title!: string;

  @Field(INTEGER)
  status!: number;

  @Field({}, 'What was wrong, and what would be right. Its wording may change.')
  detail!: string;

  @Field(enumOf(Object.keys(TITLES)), 'What a program should look at. More codes may come.')
  code!: ProblemCode;

  @Field({ type: [FieldErrorDto], required: false }, 'On a 400: each wrong field.')
  errors?: FieldErrorDto[];
}
