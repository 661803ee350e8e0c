import { existsSync, readdirSync } from 'node:fs';
import { Command, InvalidArgumentError } from 'commander';
import { Lab, Report, type Suite } from './harness/index.js';

function positiveNumber(text: string): number {
  const value = Number(text.replace(/[_,]/g, ''));
  if (!(value > 0)) throw new InvalidArgumentError('It must be a number above zero.');
  return value;
}

async function run(name: string, suite: Suite, flags: Record<string, number | string>): Promise<void> {
  const sizes: Record<string, number> = {};
  const options: Record<string, string> = {};
  for (const [flag, value] of Object.entries(flags))
    if (typeof value === 'number') sizes[flag] = value;
    else options[flag] = value;
  const lab = new Lab();
  const report = new Report(name, flags);
  for (const signal of ['SIGINT', 'SIGTERM'])
    process.once(signal, () => void lab.close().finally(() => process.exit(130)));
  try {
    await suite.run({ lab, report, sizes, options });
  } finally {
    await lab.close();
    console.log(report.toMarkdown());
  }
}

const program = new Command('npm run bench --').description(
  'Measures the built services and prints Markdown.',
);
for (const name of readdirSync(import.meta.dirname)) {
  const file = new URL(`./${name}/suite.js`, import.meta.url);
  if (!existsSync(file)) continue;
  const { suite } = (await import(file.href)) as { suite: Suite };
  const command = program.command(name).description(suite.about);
  for (const [size, { full, about }] of Object.entries(suite.sizes)) {
    const flag = size.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
    command.option(`--${flag} <number>`, about, positiveNumber, full);
  }
  for (const [option, about] of Object.entries(suite.options ?? {}))
    command.option(`--${option} <text>`, about);
  command.action((flags: Record<string, number | string>) => run(name, suite, flags));
}
await program.parseAsync();
