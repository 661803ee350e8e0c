import { RecordBudget, RecordDesk, RecordIntake, recordPolicies, RecordReports, SECOND } from '@bls/domain';
import type { Kit } from '@bls/service-kit';
import type { LogsSettings } from './config.js';
import { recordEvents } from './outbound/records/record-events.js';
import { RedisOperationRecords } from './outbound/records/redis-operation-records.js';
import { RedisRecordLedger } from './outbound/records/redis-record-ledger.js';

export function wireRecords(settings: LogsSettings, kit: Kit) {
  const { RECORDS_PER_USER: recordsPerUser, RECORDS_TOTAL_SIZE: budgetBytes } = settings;
  const clock = kit.redis;
  const store = new RedisOperationRecords(kit.redis);
  const ledger = new RedisRecordLedger(kit.redis);
  const events = recordEvents(kit);
  const policyOf = recordPolicies((project) => kit.config.project(project), {
    zone: settings.LOG_TIMEZONE,
    keepPerUser: recordsPerUser,
  });

  if (settings.LOGS_ROLE !== 'reader') {
    const budget = new RecordBudget(store, ledger, clock, events, budgetBytes);
    kit.jobs.add({
      name: 'records:budget',
      every: 5 * SECOND,
      replicas: 'one',
      run: (stop) => budget.enforce(stop),
    });
  }
  return {
    policyOf,
    intake: new RecordIntake(store, policyOf, events),
    desk: new RecordDesk(store, policyOf, clock, events),
    reports: new RecordReports(store, ledger, clock, { budgetBytes, recordsPerUser }),
  };
}
