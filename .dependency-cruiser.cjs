const forbid = (name, from, to) => ({ name, severity: 'error', from, to });
const inLogs = (folders) => ({ path: `^libs/domain/src/logs/(${folders})/` });
const logFeatures = 'sources|errors|history|purge|doctor|loki';
const services = 'registry|logs|commander';
// The domain may import libraries that only compute. It uses node:crypto for hashes.
const pureLibraries = [
  '^(node:)?(buffer|crypto|querystring|zlib)$',
  'node_modules/(@grafana/lezer-logql|es-toolkit|ipaddr\\.js|lru-cache|p-map|re2js)/',
  // Only for its types. The rule 'domain-takes-only-types-of-kubernetes' sees to that.
  'node_modules/@kubernetes/client-node/',
];

module.exports = {
  forbidden: [
    forbid('no-cycles', {}, { circular: true }),
    forbid('imports-resolve', {}, { couldNotResolve: true }),
    forbid('protocol-imports-nothing', { path: '^libs/protocol/' }, { pathNot: '^libs/protocol/' }),
    forbid(
      'domain-is-pure',
      { path: '^libs/domain/' },
      { pathNot: ['^libs/(domain|protocol)/', ...pureLibraries] },
    ),
    forbid(
      'domain-takes-only-types-of-kubernetes',
      { path: '^libs/domain/' },
      { path: '@kubernetes/client-node', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'domain-areas-meet-at-their-index',
      { path: '^libs/domain/src/([^/]+)/' },
      { path: '^libs/domain/src/', pathNot: ['^libs/domain/src/$1/', '^libs/domain/src/[^/]+/index\\.ts$'] },
    ),
    forbid('log-lines-know-no-storage', inLogs('line'), inLogs(`storage|ingest|query|${logFeatures}`)),
    forbid('log-storage-knows-no-user', inLogs('storage'), inLogs(`ingest|query|${logFeatures}`)),
    forbid('log-ingest-knows-no-query', inLogs('ingest'), inLogs(`query|${logFeatures}`)),
    forbid('log-query-knows-no-ingest', inLogs('query'), inLogs(`ingest|${logFeatures}`)),
    forbid('libraries-know-no-app', { path: '^libs/' }, { path: '^apps/' }),
    forbid('services-stay-apart', { path: `^apps/(${services})/` }, { path: '^apps/', pathNot: '^apps/$1/' }),
    forbid('inbound-knows-no-adapter', { path: '/inbound/' }, { path: '/outbound/' }),
    forbid('adapters-know-no-inbound', { path: '/outbound/' }, { path: '/inbound/' }),
    forbid(
      'clients-import-only-protocol',
      { path: '^(apps/console|libs/producer)/' },
      { path: '^(apps|libs)/', pathNot: ['^$1/', '^libs/protocol/'] },
    ),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: {
      path: [
        '\\.(spec|contract|fixture)\\.tsx?$',
        '^libs/domain/(src/testing/|jest\\.config)',
        '^docs/openapi\\.d\\.ts$',
        '^(apps|libs)/[^/]+/(dist|node_modules)/',
      ],
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'types', 'default'],
    },
  },
};
