import {
  MAX_RECORDS_PER_USER,
  RecordBudget,
  RecordDesk,
  RecordIntake,
  recordPolicies,
  RecordReports,
  RecordRuleTrials,
  SECOND,
  type Caller,
  type IntakeObserver,
  type LineLookup,
  type MappedLine,
} from '@bls/domain';
import type { Finding } from '@bls/protocol';
import { integer, size, type Kit, type SettingsOf } from '@bls/service-kit';
import type { Provider, Type } from '@nestjs/common';
import { RecordsController } from './inbound/records/records.controller.js';
import { recordEvents } from './outbound/records/record-events.js';
import { RedisOperationRecords } from './outbound/records/redis-operation-records.js';
import { RedisRecordLedger } from './outbound/records/redis-record-ledger.js';

export const recordsSettings = {
  RECORDS_PER_USER: integer(1, MAX_RECORDS_PER_USER).prefault('200'),
  RECORDS_TOTAL_SIZE: size.prefault('1GB'),
};

export interface LineSource {
  lookup: LineLookup;
  mapLine: (text: string, zone: string) => MappedLine;
}

export interface WiredRecords {
  observer: IntakeObserver;
  findings: (caller: Caller, project?: string) => Promise<Finding[]>;
  controllers: Type[];
  providers: Provider[];
}

export function wireRecords(
  settings: SettingsOf<typeof recordsSettings> & { LOG_TIMEZONE: string },
  kit: Kit,
  { lookup, mapLine }: LineSource,
): WiredRecords {
  const { RECORDS_PER_USER: recordsPerUser, RECORDS_TOTAL_SIZE: budgetBytes } = settings;
  const clock = kit.redis;
  const store = new RedisOperationRecords(kit.redis);
  const ledger = new RedisRecordLedger(kit.redis);
  const events = recordEvents(kit);
  const policyOf = recordPolicies((project) => kit.config.project(project), {
    zone: settings.LOG_TIMEZONE,
    keepPerUser: recordsPerUser,
  });
  const reports = new RecordReports(store, ledger, clock, { budgetBytes, recordsPerUser });
  const budget = new RecordBudget(store, ledger, clock, events, budgetBytes);
  kit.jobs.add({
    name: 'records:budget',
    every: 5 * SECOND,
    replicas: 'one',
    run: (stop) => budget.enforce(stop),
  });

  return {
    observer: new RecordIntake(store, policyOf, events),
    findings: (caller, project) => reports.findings(caller, project),
    controllers: [RecordsController],
    providers: [
      { provide: RecordDesk, useValue: new RecordDesk(store, policyOf, clock, events) },
      { provide: RecordReports, useValue: reports },
      { provide: RecordRuleTrials, useValue: new RecordRuleTrials(lookup, mapLine, policyOf, clock) },
    ],
  };
}
