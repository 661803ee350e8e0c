import { ErrorBackfill } from '@bls/domain';
import { FormatMigrations } from '@bls/service-kit';
import { Inject, Injectable } from '@nestjs/common';
import { isWriter, SETTINGS, type LogsSettings } from '../../config.js';

@Injectable()
export class ErrorJobs {
  constructor(
    migrations: FormatMigrations,
    backfill: ErrorBackfill,
    @Inject(SETTINGS) settings: LogsSettings,
  ) {
    if (isWriter({ settings })) migrations.add('group-stored-errors', (signal) => backfill.runForAll(signal));
  }
}
