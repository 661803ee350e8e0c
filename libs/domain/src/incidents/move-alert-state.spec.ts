import { runningRegistry } from '../testing/registry/registry.fixture.js';
import { MINUTE } from '../time/index.js';
import { incidentsOf } from './incident-state.js';
import { moveAlertState } from './move-alert-state.js';

it.each(['before', 'after'])(
  "keeps an older release's open outage and waiting message, when it runs %s the recovery",
  async (when) => {
    const registry = await runningRegistry();
    await registry.beat('shop/1');
    await registry.pass(MINUTE);
    await registry.repository.update((state, at) => {
      const { alertStates } = incidentsOf(state);
      state.projects.set('shop', { ...state.projects.get('shop'), standing: alertStates.get('shop') });
      alertStates.delete('shop');
      const item = { kind: 'new-error', project: 'shop', total: 1, firstSeen: at, groups: [] };
      const alert = { kind: 'new-error', at, projects: ['shop'], items: [item], count: 1 };
      const delivery = { id: 'old', channel: 'ops', state: 'pending', attempts: 0, nextAttemptAt: at, alert };
      state.table('item-delivery').set('old', delivery);
    });

    if (when === 'before') await moveAlertState(registry.repository);
    await registry.start(['shop/1']);
    await registry.pass(MINUTE);
    await moveAlertState(registry.repository);
    await registry.pass(MINUTE);

    expect(registry.titles().sort()).toEqual(['shop has a new error', 'shop is offline', 'shop recovered']);
    expect(registry.repository.state.projects.get('shop')).not.toHaveProperty('standing');
  },
);
