import { inert } from '@bls/protocol';
import { Command } from '@commander-js/extra-typings';
import { count } from '../client/index.js';
import { print, withProgress } from '../terminal/index.js';

export const restoreListsCommand = new Command('restore-lists')
  .description(
    'move stored log lines back to their lists; reads REDIS_URL and CONFIG_FILE as the logs service does',
  )
  .argument('[projects...]', 'projects that were switched back to list mode')
  .option('--all', 'every project that has logs')
  .option(
    '--newest <lines>',
    'only this many lines of each; older ones stay stored',
    count(1, 1_000_000_000),
  );

restoreListsCommand.action(async (named, { all, newest }, command) => {
  if (Boolean(all) === named.length > 0) command.error('Name the projects, or give --all.');
  const { restorer, catalog, close } = await (await import('@bls/logs')).openRestorer(process.env);
  try {
    for (const project of all ? await catalog.names() : named) {
      let last = { restored: 0, wanted: 0 };
      const work = async () => {
        for await (last of restorer.restore(project, newest));
      };
      await withProgress(() => `${inert(project)}: ${last.restored} of ${last.wanted} lines`, work());
      await print(`${inert(project)}: ${last.restored} lines returned to its list`);
    }
  } finally {
    close();
  }
});
