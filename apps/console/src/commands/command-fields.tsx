import type { CatalogArgument, CommandCatalog } from '@bls/protocol';
import { useState } from 'react';
import { Field, Notice, SelectField } from '../controls/index.js';
import type { Draft } from './draft.js';
import { words } from './words.js';

const FREE_FORM = ' ';

interface Props {
  catalog: CommandCatalog;
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
  extraText: string;
  onExtraText: (text: string) => void;
}

/** A catalog command gets a field for each argument; arguments that were typed as text stay text. */
export function CommandFields({ catalog, draft, onChange, extraText, onExtraText }: Props) {
  const offered = catalog.commands.filter(({ allowed }) => allowed);
  const find = (apiName: string) => offered.find((command) => command.apiName === apiName);
  const [free, setFree] = useState(offered.length === 0 || (draft.apiName !== '' && !find(draft.apiName)));
  const [typedArgs, setTypedArgs] = useState(Boolean(draft.argsText));
  const listed = free ? undefined : find(draft.apiName);
  const asText = free || typedArgs || listed?.args.at(-1)?.repeats === true;

  const choose = (choice: string) => {
    setFree(choice === FREE_FORM);
    setTypedArgs(false);
    onExtraText('');
    onChange({ apiName: choice.trim(), args: undefined, argsText: undefined });
  };
  const setArgument = (index: number, value: string) =>
    onChange({
      argsText: undefined,
      args: listed?.args.map((_, at) => (at === index ? value : (draft.args?.[at] ?? ''))),
    });
  return (
    <>
      {offered.length > 0 && (
        <SelectField
          label={words.command}
          hint={
            listed && (
              <>
                {listed.description}{' '}
                {listed.http && (
                  <code className="breakable">{`${listed.http.method} ${listed.http.path}`}</code>
                )}
              </>
            )
          }
          required
          data-autofocus
          value={free ? FREE_FORM : draft.apiName}
          onValue={choose}
          options={[
            ['', ''],
            ...offered.map(({ apiName }) => [apiName, apiName] as const),
            ...(catalog.catalogOnly && !free ? [] : [[FREE_FORM, words.freeForm] as const]),
          ]}
        />
      )}
      {free && (
        <Field
          label={words.apiName}
          placeholder="/api/reload"
          required
          value={draft.apiName}
          onValue={(apiName) => onChange({ apiName: apiName.trim() })}
        />
      )}
      {asText ? (
        <Field
          label={words.args}
          hint={words.argsHint}
          value={draft.argsText ?? ''}
          onValue={(argsText) => onChange({ argsText })}
        />
      ) : (
        listed?.args.map((argument, index) => (
          <ArgumentField
            key={index}
            argument={argument}
            value={draft.args?.[index] ?? ''}
            onValue={(value) => setArgument(index, value)}
          />
        ))
      )}
      {(free || extraText !== '' || Boolean(listed?.extraArgs.length)) && (
        <Field
          label={words.optional(words.extraArgs)}
          hint={listed?.extraArgs.join(', ')}
          value={extraText}
          onValue={onExtraText}
        />
      )}
      {listed?.approval && <Notice tone="command">{words.needsApproval}</Notice>}
    </>
  );
}

interface ArgumentProps {
  argument: CatalogArgument;
  value: string;
  onValue: (value: string) => void;
}

function ArgumentField({
  argument: { name, description, required, choices, pattern },
  ...state
}: ArgumentProps) {
  const shared = { label: required ? name : words.optional(name), required, ...state };
  if (!choices) return <Field {...shared} hint={description} placeholder={pattern} />;
  return (
    <SelectField
      {...shared}
      hint={description}
      options={['', ...choices].map((choice) => [choice, choice])}
    />
  );
}
