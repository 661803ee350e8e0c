import {
  LineMapper,
  LogQueries,
  MaskedRecords,
  PLAIN_LINES,
  RecordBudget,
  RecordLookups,
  RecordService,
  RecordIntake,
  recordPolicies,
  RecordReports,
  RecordRuleTrials,
  rememberReturnedLines,
  textMasksOf,
  type LogReturns,
} from '@bls/domain';
import { AUDIT_LOGGER, ConfigFile, LOGGER, METRICS, provide, RedisStore, token } from '@bls/service-kit';
import { logPolicies, POLICIES as LOG_POLICIES, SETTINGS, type LogsSettings } from './config.js';
import { RecordJobs } from './inbound/records/record-jobs.js';
import { RecordsController } from './inbound/records/records.controller.js';
import { RedisLogCatalog } from './outbound/catalog/redis-log-catalog.js';
import { recordEvents } from './outbound/records/record-events.js';
import { RedisOperationRecords } from './outbound/records/redis-operation-records.js';
import { RedisRecordAccounting } from './outbound/records/redis-record-accounting.js';
import { RedisReturnedLines } from './outbound/records/redis-returned-lines.js';
import { RedisUserHashes } from './outbound/records/redis-user-hashes.js';

const EVENTS = token<ReturnType<typeof recordEvents>>('record events');
const POLICIES = token<ReturnType<typeof recordPolicies>>('record policies');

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
      const lines = step.stored.map((bytes) => mapper.map(bytes));
      const first = step.block.first + step.block.count - lines.length;
      await rememberReturnedLines(returned, policyOf, { project, first, lines });
      return returns.returnBlock(project, push, step);
    },
  };
}

export const recordsControllers = [RecordsController];

export const recordsProviders = [
  provide(EVENTS, [METRICS, LOGGER, AUDIT_LOGGER], recordEvents),
  provide(POLICIES, [ConfigFile, SETTINGS], policiesOf),
  provide(RedisReturnedLines, [RedisStore], (redis) => new RedisReturnedLines(redis)),
  provide(RedisOperationRecords, [RedisStore], (redis) => new RedisOperationRecords(redis)),
  provide(
    MaskedRecords,
    [RedisOperationRecords, RedisStore, LOG_POLICIES, SETTINGS],
    (store, redis, policyOf, settings) => {
      const masksOf = (project: string) => {
        const { masks } = policyOf(project);
        return masks && textMasksOf(masks);
      };
      return new MaskedRecords(store, new RedisUserHashes(redis, settings.RECORDS_HASH_KEY), masksOf);
    },
  ),
  provide(RedisRecordAccounting, [RedisStore], (redis) => new RedisRecordAccounting(redis)),
  provide(
    RecordIntake,
    [MaskedRecords, RedisReturnedLines, POLICIES, EVENTS],
    (...parts) => new RecordIntake(...parts),
  ),
  provide(
    RecordService,
    [MaskedRecords, POLICIES, RedisStore, EVENTS],
    (...parts) => new RecordService(...parts),
  ),
  provide(
    RecordRuleTrials,
    [LogQueries, POLICIES, LOG_POLICIES, RedisStore],
    (queries, policyOf, logPolicyOf, clock) => {
      // A pasted line is text already, whatever encoding the project's producers use.
      const mapLine = (project: string, text: string) =>
        new LineMapper({ ...logPolicyOf(project), encoding: PLAIN_LINES.encoding }).map(Buffer.from(text));
      return new RecordRuleTrials(queries, mapLine, policyOf, clock);
    },
  ),
  provide(
    RecordLookups,
    [MaskedRecords, RedisRecordAccounting, POLICIES, EVENTS, LogQueries, RedisLogCatalog, LOG_POLICIES],
    (store, accounting, policyOf, events, lines, catalog, logPolicyOf) => {
      const listModeProjects = async () =>
        (await catalog.names()).filter((project) => logPolicyOf(project).storage === 'list');
      return new RecordLookups({ store, accounting, policyOf, events, lines, listModeProjects });
    },
  ),
  provide(
    RecordReports,
    [RedisOperationRecords, RedisRecordAccounting, RedisStore, SETTINGS],
    (store, accounting, clock, settings) =>
      new RecordReports(store, accounting, clock, {
        budgetBytes: settings.RECORDS_TOTAL_SIZE,
        recordsPerUser: settings.RECORDS_PER_USER,
      }),
  ),
  provide(
    RecordBudget,
    [RedisOperationRecords, RedisRecordAccounting, RedisStore, EVENTS, SETTINGS],
    (store, accounting, clock, events, settings) =>
      new RecordBudget(store, accounting, clock, events, settings.RECORDS_TOTAL_SIZE),
  ),
  RecordJobs,
];
