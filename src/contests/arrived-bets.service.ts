import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationShutdown, type OnModuleInit } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance } from 'fastify';
import { GameList } from '../core/game';
import { SECOND_MS } from '../platform/clock';
import { OpenRequests } from '../platform/http/open-requests';
import { Log } from '../platform/log';
import { Repeater } from '../platform/repeater';
import { Settings } from '../platform/settings';
import { QUEUE_LIMIT_MS, startWaiting } from '../platform/waiting';
import { ServersRepository } from './servers.repository';

const LISTEN_MS = 50;
const CHECK_MS = 10;

/** Lets a step wait, before it closes, for the bets that have reached any server. */
@Injectable()
export class ArrivedBetsService implements OnModuleInit, OnApplicationShutdown {
  private readonly id = randomUUID();
  private readonly open = new OpenRequests();
  private readonly reporting = new Repeater(SECOND_MS, () => this.report());
  private readonly listening = new Repeater(LISTEN_MS, () => this.answer());
  private answered = 0;

  constructor(
    private readonly servers: ServersRepository,
    private readonly games: GameList,
    private readonly http: HttpAdapterHost,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const paths = this.games.all.flatMap(({ name, together }) =>
      together ? `/v1/${name}/sessions/` : [],
    );
    this.open.watch(
      this.http.httpAdapter.getInstance<FastifyInstance>(),
      ({ method, url }) => method !== 'GET' && paths.some((path) => url.startsWith(path)),
    );
    // The embedded database has only one server.
    if (!this.settings.DATABASE_URL) return;
    await this.report().catch(() => undefined);
    this.reporting.start(this.log);
    this.listening.start(this.log);
  }

  async onApplicationShutdown(): Promise<void> {
    await Promise.all([this.reporting.stop(), this.listening.stop()]);
    // A row that stays behind only delays the next few seconds' steps.
    await this.servers.remove(this.id).catch(() => undefined);
  }

  /** Resolves once all that had arrived is stored or refused. Later bets do not prolong it. */
  async finish(): Promise<void> {
    await Promise.all([this.open.finish(), this.askOthers()]);
  }

  private async askOthers(): Promise<void> {
    const questions = this.settings.DATABASE_URL ? await this.servers.askAllBut(this.id) : [];
    const isTooLate = startWaiting(QUEUE_LIMIT_MS);
    while (questions.length > 0 && !isTooLate() && !(await this.servers.areAnswered(questions)))
      await sleep(CHECK_MS);
  }

  private async answer(): Promise<void> {
    const asked = await this.servers.latestQuestion(this.id);
    if (asked <= this.answered) return;
    await this.open.finish();
    this.answered = asked;
    await this.report();
  }

  private report(): Promise<void> {
    return this.servers.report(this.id, this.answered);
  }
}
