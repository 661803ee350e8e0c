import type { CatalogArgument, CommandCatalog } from '@bls/protocol';
import { useState } from 'react';
import { asOptions, dotted, Field, Notice } from '../controls/index.js';
import type { DraftProps } from './draft.js';
import { words } from './words.js';

const FREE_FORM = ' ';

/** A catalog command gets a field for each argument; arguments that were typed as text stay text. */
export function CommandFields({ catalog, draft, onChange }: DraftProps & { catalog: CommandCatalog }) {
  const { apiName, args, argsText, extraArgsJson = '' } = draft;
  const offered = catalog.commands.filter(({ allowed }) => allowed);
  const found = offered.find((command) => command.apiName === apiName);
  const [free, setFree] = useState(offered.length === 0 || (apiName !== '' && !found));
  const [typedArgs, setTypedArgs] = useState(Boolean(argsText));
  const listed = free ? undefined : found;
  const asText = free || typedArgs || listed?.args.at(-1)?.repeats;
  const options: [string, string][] = [['', ''], ...asOptions(offered.map((command) => command.apiName))];
  if (free || !catalog.catalogOnly) options.push([FREE_FORM, words.freeForm]);
  const choose = (choice: string) => {
    setFree(choice === FREE_FORM);
    setTypedArgs(false);
    onChange({ apiName: choice.trim(), args: undefined, argsText: undefined, extraArgsJson: undefined });
  };
  const argumentField = (
    { name, description, required, choices, pattern }: CatalogArgument,
    index: number,
  ) => (
    <Field
      key={index}
      label={required ? name : words.optional(name)}
      hint={description}
      required={required}
      placeholder={pattern}
      options={choices && asOptions(['', ...choices])}
      value={args?.[index] ?? ''}
      onValue={(value) =>
        onChange({
          argsText: undefined,
          args: listed?.args.map((_, at) => (at === index ? value : (args?.[at] ?? ''))),
        })
      }
    />
  );
  const text = (name: 'argsText' | 'extraArgsJson') => ({
    value: draft[name] ?? '',
    onValue: (value: string) => onChange({ [name]: value }),
  });
  const setPath = (path: string) => onChange({ apiName: path.trim() });
  return (
    <>
      {offered.length > 0 && (
        <Field
          label={words.command}
          hint={dotted(listed?.description, listed?.http && `${listed.http.method} ${listed.http.path}`)}
          required
          data-autofocus
          options={options}
          value={free ? FREE_FORM : apiName}
          onValue={choose}
        />
      )}
      {free && (
        <Field label={words.apiName} placeholder="/api/reload" required value={apiName} onValue={setPath} />
      )}
      {asText && <Field label={words.args} hint={words.argsHint} {...text('argsText')} />}
      {!asText && listed?.args.map(argumentField)}
      {(free || extraArgsJson || listed?.extraArgs[0]) && (
        <Field
          label={words.optional(words.extraArgs)}
          hint={listed?.extraArgs.join(', ')}
          {...text('extraArgsJson')}
        />
      )}
      {listed?.approval && <Notice tone="command">{words.needsApproval}</Notice>}
    </>
  );
}
