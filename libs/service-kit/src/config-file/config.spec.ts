import { parseConfig, projectConfig, readInvalidConfig } from './config.js';

const HASH = `sha256:${'ab'.repeat(32)}`;
const read = (source) => parseConfig(source, 'config.yaml').config;
const clean = `tokens:\n  - name: ana\n    role: operator\n    projects: ['2024']\n    hash: ${HASH}\n    expires: 2027-06-30\n`;

it.each([
  ['a byte order mark and Windows line ends', `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
  ['other letter case in values', clean.replace('operator', 'OPERATOR').replace(HASH, HASH.toUpperCase())],
  ['one project without a list or quotes', clean.replace("['2024']", '2024')],
  ['another date spelling', clean.replace('2027-06-30', '30 June 2027')],
  ['blank lines, comments and empty sections', `# ours\n\nprojects:\noidc:\n${clean}\n\n`],
])('reads a file with %s as it reads the clean one', (_kind, source) => {
  expect(read(source)).toEqual(read(clean));
});

it.each(['', '\uFEFF \r\n', '# nothing yet\n'])('reads the file %j as no settings', (source) => {
  expect(read(source)).toEqual(read('{}'));
});

it('keeps a token good through the day it expires', () => {
  expect(read(clean).tokens[0].expires).toBe(Date.parse('2027-07-01T00:00:00Z'));
});

it.each([
  [
    clean.replace('2027-06-30', '01/02/2027'),
    'config.yaml:6: tokens[0].expires: must be a date with the year first',
  ],
  [clean.replace('role:', 'Role:'), 'config.yaml:3: tokens[0]: Unrecognized key: "Role"'],
  [clean.replace(HASH, 'bls_plain'), 'config.yaml:5: tokens[0].hash: must be sha256:'],
  [clean.replace('ana', 'admin'), 'config.yaml:2: tokens[0].name: must not be admin or service'],
  [clean.replace("['2024']", ''), 'tokens[0].projects'],
  [clean.replace('2027-06-30', ''), 'tokens[0].expires'],
  [
    'projects:\n  - name: a\n    offlineAfter: 30\n',
    'config.yaml:3: projects[0].offlineAfter: must be a duration',
  ],
  ['projects:\n  - offlineAfter: 30s\n', 'projects[0]: needs either name or match'],
  ['tokens: []\ntokens: []\n', 'config.yaml:2: Map keys must be unique'],
  ['tokens:\n\t- name: a\n', 'config.yaml:2: Tabs are not allowed'],
  [`# ${'x'.repeat(2 ** 20)}`, 'config.yaml is larger than 1MB'],
])('names the line and the cause of fault %#', (source, message) => {
  expect(() => read(source)).toThrow(message);
});

it('lets a named project override every pattern, wherever it stands', () => {
  const config = read(`
projects:
  - { name: __proto__, offlineAfter: 1s }
  - { match: '*', offlineAfter: 2s }
  - { match: 'batch-*', offlineAfter: 3s }
`);
  expect(['__proto__', 'web', 'batch-7'].map((name) => projectConfig(config, name).offlineAfter)).toEqual([
    1000, 2000, 3000,
  ]);
});

it('keeps the masks of a project on the lines that its namespaces turn away', () => {
  const { config } = parseConfig('projects: [{ name: shop, namespaces: prod, maskFields: phone }]', 'file');
  const { maskFields, namespaces } = projectConfig(config, 'staging/shop');
  expect([maskFields, namespaces]).toEqual([['phone'], undefined]);
});

it("keeps the masks of '*' for a project that has its own", () => {
  const config = read(`projects:
  - { name: shop, maskFields: phone, unmask: email, maskSecrets: false }
  - { match: '*', maskFields: name, maskText: [email, jwt] }`);
  expect(projectConfig(config, 'shop')).toMatchObject({
    maskFields: ['name', 'phone'],
    maskText: ['jwt'],
    maskSecrets: false,
  });
});

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));
const project = (fields) => ({ projects: [{ name: 'shop', ...fields }] });
const TEMPLATE = '<userId> <operation> ';
it.each([
  ['labels', 20, (n) => project({ labels: Object.fromEntries(times(n, (at) => [`l${at}`, 'x'])) })],
  [
    'alert channels',
    20,
    (n) => ({ alerts: times(n, (at) => ({ name: `c${at}`, url: 'http://127.0.0.1' })) }),
  ],
  ['record rules', 20, (n) => project({ recordRules: times(n, (at) => ({ template: TEMPLATE + at })) })],
  ['characters of a template', 500, (n) => project({ recordRules: { template: TEMPLATE.padEnd(n, 'x') } })],
])('takes as many %s as %i, and names the limit past it', (_what, limit, file) => {
  read(JSON.stringify(file(limit)));
  expect(() => read(JSON.stringify(file(limit + 1)))).toThrow(String(limit));
});

it('reads the access rules of a file whose fault is elsewhere, and takes no comment for a token', () => {
  expect(readInvalidConfig(`${clean}projects: 7`).access).toEqual({ tokens: read(clean).tokens });
  for (const source of [`${clean}projects: [`, clean.replace('operator', 'boss'), `${clean}x: *nothing`])
    expect(readInvalidConfig(source)).toEqual({ text: expect.stringContaining(HASH) });
  expect(readInvalidConfig(`${clean.replace('hash', '# hash')}projects: [`).text).not.toContain(HASH);
});
