import type { Type } from '@nestjs/common';
import { ApiPropertyOptional, ApiSchema } from '@nestjs/swagger';
import { IsOptional, IsString } from 'class-validator';
import { invalidParameter } from '../../core/input-error';
import { formatId, type IdPrefix, readId } from '../ids';
import { IsIntText } from '../validation/constraints';
import { Field, ListOf, orNull } from './fields';

const MAX_LIMIT = 100;
const DEFAULT_LIMIT = 25;

export interface Page<Item> {
  readonly data: readonly Item[];
  readonly nextCursor: string | null;
}

export class PageQuery {
  @ApiPropertyOptional({ description: 'The most items on the page.', default: DEFAULT_LIMIT })
  @IsOptional()
  @IsIntText(1, MAX_LIMIT)
  limit: number = DEFAULT_LIMIT;

  @ApiPropertyOptional({ description: 'The `nextCursor` of the page before.' })
  @IsOptional()
  @IsString()
  cursor?: string;
}

/** The contract's schema for a page of some DTO. */
export function pageOf(item: Type<object>): Type<Page<object>> {
  @ApiSchema({ name: item.name.replace(/Dto$/, 'Page') })
  class PageDto {
    @ListOf(item)
    data!: object[];

    @Field(orNull({ type: String }), 'Send it as `cursor` for the next page. `null` on the last.')
    nextCursor!: string | null;
  }
  return PageDto;
}

export interface CreatedPlace {
  readonly createdAt: Date;
  readonly id: string;
}

export function placeByCreation(prefix: IdPrefix, { createdAt, id }: CreatedPlace): string {
  return `${createdAt.getTime()} ${formatId(prefix, id)}`;
}

/** One list's cursors. Each names its list and the last item seen, so new items shift no page. */
export class Cursors<Place> {
  constructor(
    private readonly list: string,
    private readonly readPlace: (written: string) => Place | undefined,
  ) {}

  static counting(list: string, max: number): Cursors<number> {
    return new Cursors(list, (written) =>
      /^[1-9]\d{0,15}$/.test(written) && Number(written) <= max ? Number(written) : undefined,
    );
  }

  /** For a list of the newest first. */
  static byCreation(list: string, prefix: IdPrefix): Cursors<CreatedPlace> {
    return new Cursors(list, (written) => {
      const [, ms, shownId = ''] = /^(\d{1,13}) (.+)$/.exec(written) ?? [];
      const id = readId(prefix, shownId);
      return id === undefined ? undefined : { createdAt: new Date(Number(ms)), id };
    });
  }

  /** Where the page before ended, if there was one. */
  read({ cursor }: PageQuery): Place | undefined {
    if (cursor === undefined) return undefined;
    const written = Buffer.from(cursor, 'base64url')
      .toString()
      .slice(this.list.length + 1);
    const place = this.write(written) === cursor ? this.readPlace(written) : undefined;
    if (place === undefined) {
      throw invalidParameter('cursor', "is not of this list: send the last page's nextCursor");
    }
    return place;
  }

  /** `rows` holds one more than the limit when another page follows. */
  page<Row, Item>(
    rows: readonly Row[],
    { limit }: PageQuery,
    placeOf: (row: Row) => string | number,
    view: (row: Row) => Item,
  ): Page<Item> {
    const last = rows.length > limit ? rows[limit - 1] : undefined;
    return {
      data: rows.slice(0, limit).map(view),
      nextCursor: last === undefined ? null : this.write(String(placeOf(last))),
    };
  }

  private write(place: string): string {
    return Buffer.from(`${this.list}:${place}`).toString('base64url');
  }
}
