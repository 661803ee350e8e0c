import { InMemoryCluster } from './in-memory-cluster.js';
import { clusterApiContract } from './cluster-api.contract.js';

clusterApiContract(() => {
  const cluster = new InMemoryCluster();
  cluster.failureOf = (_verb, namespace) =>
    ['one', 'two'].includes(namespace) ? null : { kind: 'forbidden', message: 'Forbidden' };
  const expiredVersion = () => {
    cluster.forgetChanges();
    return '1';
  };
  return {
    cluster: Object.assign(cluster, { expiredVersion }),
    connect: () => cluster.connect(),
    until: (check) => check(),
  };
});
