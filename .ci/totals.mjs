// Adds up the steps of a run, and repeats what failed. A step that failed without a failing test counts as one failure.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2];
let passed = 0;
let failed = 0;

for (const file of readdirSync(folder).filter((name) => name.endsWith('.status'))) {
  const step = file.replace(/\.status$/, '');
  const reportFile = join(folder, `${step}.json`);
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, 'utf8')) : {};
  const stepFailed = readFileSync(join(folder, file), 'utf8').trim() !== '0';
  const failures = Math.max(
    (report.numFailedTests ?? 0) + (report.numRuntimeErrorTestSuites ?? 0),
    Number(stepFailed),
  );
  if (failures > 0) console.log(`FAILED: ${step}`);
  for (const { name, status, message } of report.testResults ?? [])
    if (status === 'failed') console.log(`${name}\n${message.slice(0, 1500)}`);
  passed += report.numPassedTests ?? 0;
  failed += failures;
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
