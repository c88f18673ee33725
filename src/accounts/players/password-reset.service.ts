import { Injectable } from '@nestjs/common';
import { type EntityManager, MoreThan } from 'typeorm';
import { Refusal } from '../../core/refusal';
import { Clock, DAY_MS } from '../../platform/clock';
import { newCode, readCode } from '../../platform/codes';
import { sha256 } from '../../platform/sha256';
import { Database } from '../../storage/database';
import { PasswordResetRow } from '../../storage/entities/password-reset.entity';
import { PlayerRow } from '../../storage/entities/player.entity';
import type { Device } from '../auth/device';
import { LoginThrottleService } from '../auth/login-throttle.service';
import { PasswordService } from '../auth/password.service';
import { playerNamed } from '../auth/stored-names';
import { refuseIfSuspended } from '../auth/suspension';
import { TokensRepository } from '../auth/tokens.repository';
import {
  type CodeKind,
  TYPED_BY_A_CLASS,
  CodeThrottleService,
} from '../auth/code-throttle.service';
import type { Login } from './account.service';
import { PasswordResetRequestDto } from './players.dto';

const CODE_LENGTH = 12;
const RESET_CODES: CodeKind = { plural: 'reset codes', most: TYPED_BY_A_CLASS };

/** A forgotten password: the operator hands out a code, and the player sets a new one with it. */
@Injectable()
export class PasswordResetService {
  constructor(
    private readonly database: Database,
    private readonly passwords: PasswordService,
    private readonly guesses: LoginThrottleService,
    private readonly codeThrottle: CodeThrottleService,
    private readonly tokens: TokensRepository,
    private readonly clock: Clock,
  ) {}

  /** It takes the place of any earlier code. Only its hash is stored. */
  async issue(
    manager: EntityManager,
    playerId: number,
  ): Promise<{ code: string; expiresAt: Date }> {
    const [code, expiresAt] = [newCode(CODE_LENGTH), this.clock.after(DAY_MS)];
    await manager.upsert(PasswordResetRow, { playerId, codeHash: sha256(code), expiresAt }, [
      'playerId',
    ]);
    return { code: code.replace(/(.{4})(?=.)/g, '$1-'), expiresAt };
  }

  async redeem({ name, code, password }: PasswordResetRequestDto, device: Device): Promise<Login> {
    const valid = { codeHash: sha256(readCode(code)), expiresAt: MoreThan(this.clock.now()) };
    const player = await this.codeThrottle.try(RESET_CODES, device.address, () =>
      this.database.use(async (manager) => {
        const named = await playerNamed(manager, name);
        return (await manager.existsBy(PasswordResetRow, { ...valid, playerId: named?.id ?? 0 }))
          ? named
          : null;
      }),
    );
    if (!player) throw wrongResetCode();

    const passwordHash = await this.passwords.hash(password);
    const login = await this.database.transaction(async (manager) => {
      const { id, nameKey: key } = player;
      // This holds the player's row first, as a login does, so no token of the old password comes after.
      const changed = await manager.update(PlayerRow, { id, nameKey: key }, { passwordHash });
      const used = await manager.delete(PasswordResetRow, { ...valid, playerId: id });
      if (!changed.affected || !used.affected) throw wrongResetCode();
      await refuseIfSuspended(manager, id);
      await this.tokens.endAll(manager, id);
      await this.guesses.forgive(manager, key);
      return { player, token: await this.tokens.issue(manager, id) };
    });
    device.remember(passwordHash);
    return login;
  }
}

function wrongResetCode(): Refusal {
  return new Refusal(
    'invalid_credentials',
    'The name or the code is wrong, or the code was used or is over a day old. Ask for a new one.',
  );
}
