import { TARGET_MODES, type ProjectInstance } from '@bls/protocol';
import { Checkbox, Field, SelectField } from '../controls/index.js';
import type { Draft } from './draft.js';
import { words } from './words.js';

interface Props {
  online: ProjectInstance[];
  draft: Draft;
  onChange: (changes: Partial<Draft>) => void;
}

export function TargetFields({ online, draft: { target = 'one', instance, rollout }, onChange }: Props) {
  // A chosen instance that went away stays chosen, so that the command is refused and not sent elsewhere.
  const instances = new Set([...online.map(({ instanceId }) => instanceId), ...(instance ? [instance] : [])]);
  return (
    <>
      <fieldset className="field">
        <legend>{words.targets}</legend>
        <div className="row target-modes">
          {TARGET_MODES.map((mode) => (
            <label key={mode} className="check">
              <input
                type="radio"
                name="target"
                checked={mode === target}
                onChange={() => onChange({ target: mode, instance: undefined, rollout: undefined })}
              />
              {words[mode]}
              {mode === 'all' && ` (${online.length})`}
            </label>
          ))}
        </div>
        {target === 'rolling' && <small>{words.rollingHint}</small>}
      </fieldset>
      {target === 'one' && (
        <SelectField
          label={words.instance}
          value={instance ?? ''}
          onValue={(chosen) => onChange({ instance: chosen || undefined })}
          options={[['', words.freshest], ...[...instances].map((id) => [id, id] as const)]}
        />
      )}
      {target === 'rolling' && (
        <div className="side-by-side">
          <Field
            label={words.batchSize}
            type="number"
            min={1}
            placeholder={words.asConfigured}
            value={rollout?.batchSize ?? ''}
            onValue={(size) => onChange({ rollout: { ...rollout, batchSize: Number(size) || undefined } })}
          />
          <Field
            label={words.soak}
            placeholder={words.asConfigured}
            hint="30s, 5m"
            value={rollout?.soak ?? ''}
            onValue={(soak) => onChange({ rollout: { ...rollout, soak: soak || undefined } })}
          />
        </div>
      )}
      {target === 'rolling' && (
        <Checkbox
          checked={rollout?.haltOnNewError ?? false}
          onChange={(checked) => onChange({ rollout: { ...rollout, haltOnNewError: checked || undefined } })}
        >
          {words.haltOnNewError}
        </Checkbox>
      )}
    </>
  );
}
