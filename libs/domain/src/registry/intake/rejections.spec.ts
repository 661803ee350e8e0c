import { admin, runningRegistry } from '../../testing/registry/registry.fixture.js';
import { SECOND } from '../../time/index.js';
import { recordRejection, rejectedReport } from './rejections.js';

it('shows a rejected entry without its credentials, also where the sample ends inside one', async () => {
  const registry = await runningRegistry();
  const metadata = { dbPassword: 'hunter2', apiToken: 'hunter3'.repeat(50) };
  const entry = JSON.stringify({ projectName: 'shop', apiBaseUrl: 'http://li:hunter4@shop', metadata });
  await registry.repository.update((state, at) =>
    recordRejection(state, { at, entry, projectName: 'shop', reason: 'lastActiveAt is missing' }),
  );
  await registry.pass(SECOND);
  for (const answer of [
    rejectedReport(registry.repository.state, ['*']),
    rejectedReport(registry.repository.state, ['shop']),
    await registry.doctor.report(admin),
  ]) {
    expect(JSON.stringify(answer)).toContain('dbPassword');
    expect(JSON.stringify(answer)).not.toContain('hunter');
  }
});
