import { startDeployment, survive, TIME_LIMIT_MS } from '../system/faults/deployment';
import { until } from '../system/rig';
import { startCluster } from './cluster';

test(
  'two servers keep every acknowledged action exactly once, whichever node leads',
  async () => {
    const { database, find, heal } = await startCluster();
    const deployment = await startDeployment(database, { servers: 2 });

    /** Does something to the leader, and waits until another node leads. */
    async function depose(how) {
      await heal();
      const leader = await find('primary');
      await how(leader);
      const isReplaced = async () => ![undefined, leader].includes(await find('primary'));
      await until('another node leads', isReplaced, 250);
      await deployment.crowd.playOn();
      return leader;
    }

    await survive(deployment, {
      "the leader's PostgreSQL is killed": () => depose((leader) => leader.killPostgres()),
      "the leader's machine dies": async () => (await depose((leader) => leader.kill())).start(),
      'the leader hands over': () =>
        depose((leader) => leader.ask('/switchover', { leader: leader.name })),
      "the synchronous standby's machine dies": async () => {
        await heal();
        const standby = await find('synchronous');
        await standby.kill();
        await deployment.crowd.playOn(500);
        standby.start();
      },
      'answers are lost': () => deployment.loseAnswers(/^POST \S+\/pulls /),
    });
  },
  TIME_LIMIT_MS,
);
