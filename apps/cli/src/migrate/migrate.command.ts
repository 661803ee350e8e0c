import { inert, type MigrationResult } from '@bls/protocol';
import { clientCommand } from '../client/index.js';
import { EXIT, grid, print, printJson, remark, withProgress } from '../terminal/index.js';
import { migrateHeartbeatData } from './migrate-heartbeat-data.js';

export const migrateCommand = clientCommand('migrate', 'import the deprecated {projectName}_项目心跳 keys')
  .option('--dry-run', 'say what would happen, and write nothing')
  .option('--delete-old-keys', 'delete each old key once the registry knows its project')
  .option('--preview-digest <digest>', 'from --dry-run: go ahead only if it would touch the same keys');

migrateCommand.action(async (options) => {
  const { dryRun, deleteOldKeys, previewDigest } = options;
  const migrating = migrateHeartbeatData({ dryRun, deleteOldKeys, previewDigest }, options);
  const result = await withProgress('Scanning Redis', migrating);
  if (!result.success) process.exitCode = EXIT.failed;
  await (options.json ? printJson(result) : print(...describe(result)));
  if (!options.json && result.previewDigest)
    remark(`To do exactly this, add: --preview-digest ${inert(result.previewDigest)}`);
});

function describe({ success, message, dryRun, projects, skipped, deleted, kept }: MigrationResult): string[] {
  const [imported, removed] = dryRun ? ['would import', 'would delete'] : ['imported', 'deleted'];
  const rows = [
    ...projects.map(({ projectName, apiBaseUrl }) => [imported, projectName, apiBaseUrl ?? '']),
    ...skipped.map(({ key, reason }) => ['skipped', key, reason]),
    ...deleted.map((key) => [removed, key]),
    ...kept.map(({ key, reason }) => ['kept', key, reason]),
  ];

  const counts = `${imported} ${projects.length}, skipped ${skipped.length}, ${removed} ${deleted.length}`;
  const outcome = dryRun ? 'Dry run, nothing was written' : 'Done';
  const summary = success ? `${outcome}: ${counts}.` : `Failed (${counts}): ${inert(message)}`;
  return rows.length > 0 ? [grid(['ACTION', 'PROJECT OR KEY', 'DETAIL'], rows), '', summary] : [summary];
}
