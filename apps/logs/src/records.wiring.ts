import {
  LineMapper,
  MaskedRecords,
  MINUTE,
  PLAIN_LINES,
  RecordBudget,
  RecordIntake,
  RecordLookups,
  recordPolicies,
  RecordReports,
  RecordRuleTrials,
  RecordService,
  rememberReturnedLines,
  textMasksOf,
  type LogQueries,
  type LogReturns,
} from '@bls/domain';
import { SettingsError, type ConfigFile, type RedisStore, type Shared } from '@bls/service-kit';
import { configSecrets, isWriter, logPolicies, userSecrets, type LogsSettings } from './config.js';
import type { LogParts } from './log-parts.js';
import { recordEvents } from './outbound/records/record-events.js';
import { RedisOperationRecords } from './outbound/records/redis-operation-records.js';
import { RedisRecordAccounting } from './outbound/records/redis-record-accounting.js';
import { RedisReturnedLines } from './outbound/records/redis-returned-lines.js';
import { RedisUserKeys } from './outbound/records/redis-user-keys.js';

export function wireRecords(settings: LogsSettings, shared: Shared, parts: LogParts, lines: LogQueries) {
  const { redis } = shared;
  const { catalog, policies } = parts;
  const [secret, ...others] = userSecrets(settings, shared.config);
  if (secret === undefined)
    throw new SettingsError(
      'User ids are hashed with a secret, and there is none. Set RECORDS_HASH_KEY, the same on every replica.',
    );
  const keys = new RedisUserKeys(redis, [secret, ...others], configSecrets(shared.config));
  const events = recordEvents(shared.metrics, shared.logger, shared.auditLog, keys.current);
  if (isWriter({ settings }))
    shared.jobs.add({ name: 'records:keys', every: MINUTE, replicas: 'each', run: () => keys.keep() });
  const policyOf = policiesOf(shared.config, settings);
  const unmasked = new RedisOperationRecords(redis);
  const accounting = new RedisRecordAccounting(redis);
  const store = new MaskedRecords(unmasked, keys, (project) => {
    const { masks } = policies(project);
    return masks && textMasksOf(masks);
  });
  // A pasted line is text already, whatever encoding the project's producers use.
  const mapLine = (project: string, text: string) =>
    new LineMapper({ ...policies(project), encoding: PLAIN_LINES.encoding }).map(Buffer.from(text));
  const listModeProjects = async () =>
    (await catalog.names()).filter((project) => policies(project).storage === 'list');
  return {
    forPurges: { store, stored: unmasked, keys, policyOf },
    intake: new RecordIntake(store, new RedisReturnedLines(redis), policyOf, events),
    service: new RecordService(store, policyOf, redis, events),
    trials: new RecordRuleTrials(lines, mapLine, policyOf, redis),
    lookups: new RecordLookups({ store, accounting, policyOf, events, lines, listModeProjects }),
    budget: new RecordBudget(unmasked, accounting, redis, events, settings.RECORDS_TOTAL_SIZE),
    reports: new RecordReports(unmasked, accounting, redis, {
      budgetBytes: settings.RECORDS_TOTAL_SIZE,
      recordsPerUser: settings.RECORDS_PER_USER,
    }),
  };
}

function policiesOf(config: ConfigFile, settings: LogsSettings) {
  const defaults = { zone: settings.LOG_TIMEZONE ?? 'UTC', keepPerUser: settings.RECORDS_PER_USER };
  return recordPolicies((project) => config.project(project), defaults);
}

/** Makes `restore-lists` tell the records about each line before it goes back to its list. */
export function rememberingRecords(
  returns: LogReturns,
  redis: RedisStore,
  config: ConfigFile,
  settings: LogsSettings,
): LogReturns {
  const [returned, policyOf] = [new RedisReturnedLines(redis), policiesOf(config, settings)];
  const logPolicyOf = logPolicies(settings, config);
  return {
    returnStaged: (project, push) => returns.returnStaged(project, push),
    async returnBlock(project, push, step) {
      const mapper = new LineMapper(logPolicyOf(project));
      const lines = step.stored.map((bytes) => mapper.map(bytes, Date.now()));
      const first = step.block.first + step.block.count - lines.length;
      await rememberReturnedLines(returned, policyOf, { project, first, lines });
      return returns.returnBlock(project, push, step);
    },
  };
}
