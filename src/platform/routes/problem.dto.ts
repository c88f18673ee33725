import { SHARED_CODES } from '../../core/refusal';
import { enumOf, Field, INTEGER } from './fields';

class FieldErrorDto {
  @Field({ required: false, example: '/wager' }, 'A JSON pointer into the body. `""` is all of it.')
  pointer?: string;

  @Field({ required: false }, 'In place of `pointer`: a name in the query, path or headers.')
  parameter?: string;

  @Field({}, 'What is wrong, and what would be right.')
  detail!: string;
}

export class ProblemDto {
  @Field({ format: 'uri' }, 'The code, as a URI.')
  type!: string;

  @Field({}, 'The same for every problem with this code.')
  title!: string;

  @Field(INTEGER)
  status!: number;

  @Field({}, 'What was wrong, and what would be right. Its wording may change.')
  detail!: string;

  @Field(enumOf(SHARED_CODES), 'What a program should look at. More codes may come.')
  code!: string;

  @Field({ type: [FieldErrorDto], required: false }, 'On a 400: each wrong field.')
  errors?: FieldErrorDto[];
}
