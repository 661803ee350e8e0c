import { setTimeout as sleep } from 'node:timers/promises';
import type { ProjectList } from '@bls/protocol';
import {
  count,
  cpuMillis,
  defineSuite,
  megabytes,
  millis,
  percent,
  progress,
  residentBytes,
  startRedis,
  startService,
  timed,
  under,
  until,
  type BenchService,
} from '../harness/index.js';
import { canStartCluster, startCluster } from './cluster.js';
import { createPods, PODS_A_PROJECT, projectOf, setReady } from './pods.js';

export const suite = defineSuite({
  about: 'pods on a real API server: the first list, a change, and the cost of a quiet cluster',
  sizes: {
    pods: { full: 5000, about: 'pods, five to a Deployment' },
    changes: { full: 20, about: 'pods that go unready, one after another' },
    quietSeconds: { full: 40, about: 'seconds without a change' },
  },
  async run({ lab, report, sizes: { pods, changes, quietSeconds } }) {
    if (!canStartCluster()) return report.leftOut('kube-apiserver');
    const cluster = await startCluster(lab);
    progress(`Creating ${count(pods)} pods`);
    await createPods(cluster, pods);

    const [plainRedis, redis] = [await startRedis(lab), await startRedis(lab)];
    const plain = await startService(lab, 'registry', plainRedis);
    const registry = await startService(lab, 'registry', redis, {
      config: { kubernetes: { kubeconfig: cluster.kubeconfig } },
    });
    const listed = await timed(async () => {
      const projects = Math.ceil(pods / PODS_A_PROJECT);
      await until(
        'every project',
        async () => (await list(registry, { status: 'online', limit: 1 })).total === projects,
      );
    });
    const shown = (await list(registry, { limit: 10_000 })).projects.flatMap(({ instances }) => instances);
    if (shown.filter(({ status }) => status === 'online').length !== pods)
      throw new Error('Not every pod is online.');

    const delays: number[] = [];
    for (let index = 0; index < Math.min(changes, pods); index++) {
      await setReady(cluster, index, false);
      const isUnready = async () =>
        (await list(registry, { name: projectOf(index) })).projects[0]?.kubernetes?.workloads?.[0]?.ready ===
        PODS_A_PROJECT - 1 - (index % PODS_A_PROJECT);
      delays.push((await timed(() => until('the change', isUnready))).wallMs);
    }

    const [cpuBefore, plainBefore] = [cpuMillis(registry, redis), cpuMillis(plain, plainRedis)];
    await sleep(quietSeconds * 1000);
    const share = (cpuMillis(registry, redis) - cpuBefore) / (quietSeconds * 1000);
    const plainShare = (cpuMillis(plain, plainRedis) - plainBefore) / (quietSeconds * 1000);
    const slowest = Math.max(...delays);

    report.table(`${count(pods)} pods`, 'A registry without discovery');
    report.row({
      measure: 'From start-up until all are shown',
      ours: millis(listed.wallMs),
      target: under(listed.wallMs, 10_000, millis),
    });
    report.row({ measure: 'Slowest change', ours: millis(slowest), target: under(slowest, 2000, millis) });
    report.row({
      measure: 'Share of a core while quiet, with Redis',
      theirs: percent(plainShare),
      ours: percent(share),
      target: under(share - plainShare, 0.05, percent, 'more'),
    });
    report.row({
      measure: 'Resident memory',
      theirs: megabytes(residentBytes(plain)),
      ours: megabytes(residentBytes(registry)),
      target: under(residentBytes(registry), 400 * 2 ** 20, megabytes),
    });
  },
});

function list({ api }: BenchService, query: Record<string, string | number>): Promise<ProjectList> {
  return api.get<ProjectList>('/api/projects', query);
}
