import { type ArgumentMetadata, Injectable, ValidationPipe } from '@nestjs/common';
import { InputError } from '../../core/input-error';
import type { DtoClass } from './dto';
import { inputErrorOf } from './errors';
import { refuseUnsafe, toPlain, VALIDATOR_OPTIONS } from './read-dto';

/** Validates each `@Body` and `@Query`. A handler gets cents, cards and canonical names. */
@Injectable()
export class RequestPipe extends ValidationPipe {
  constructor() {
    super({ ...VALIDATOR_OPTIONS, transform: true, exceptionFactory: inputErrorOf });
  }

  override async transform(written: unknown, metadata: ArgumentMetadata): Promise<unknown> {
    if (!this.toValidate(metadata)) return written;
    try {
      refuseUnsafe(metadata.metatype as DtoClass, written ?? {});
      return toPlain((await super.transform(written, metadata)) as object);
    } catch (error) {
      const isInQuery = error instanceof InputError && metadata.type === 'query';
      throw isInQuery ? new InputError(error.faults, 'parameter') : error;
    }
  }
}
