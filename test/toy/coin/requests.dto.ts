import type { Cents } from '../../core/money';
import { IsMoney } from '../../platform/validation/constraints';
import { DrawDto } from '../../sessions/requests.dto';

export class FlipRequestDto extends DrawDto {
  static readonly examples = { 'Wager 1.00': { wager: 1 } };

  @IsMoney({ max: 5000 })
  wager!: Cents;
}

export class RaiseRequestDto {
  static readonly examples = { 'Raise by 1.00': { wager: 1 } };

  @IsMoney({ max: 5000 })
  wager!: Cents;
}

export class CallRequestDto extends DrawDto {
  static readonly examples = { Call: {} };
}
