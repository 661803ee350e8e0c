import { TARGET_MODES } from '@bls/protocol';
import { asOptions, Checkbox, Field } from '../controls/index.js';
import { useProject } from '../projects/live-projects.js';
import { onlineInstances } from '../projects/project-list.js';
import type { Draft, DraftProps } from './draft.js';
import { words } from './words.js';

/** Shows nothing while a project has one instance and no other target was chosen. */
export function TargetFields({ draft, onChange }: DraftProps) {
  const { projectName, target = 'one', instance } = draft;
  const online = onlineInstances(useProject(projectName)).map(({ instanceId }) => instanceId);
  if (online.length <= 1 && target === 'one' && !instance) return null;
  // A chosen instance that went away stays chosen, so that the command is refused and not sent elsewhere.
  const instances = [...new Set([...online, instance ?? []].flat())];
  return (
    <>
      <fieldset className="field">
        <legend>{words.targets}</legend>
        <div className="row target-modes">
          {TARGET_MODES.map((mode) => (
            <Checkbox
              key={mode}
              type="radio"
              name="target"
              label={words[mode] + (mode === 'all' ? ` (${online.length})` : '')}
              checked={mode === target}
              onChange={() => onChange({ target: mode, instance: undefined, rollout: undefined })}
            />
          ))}
        </div>
        {target === 'rolling' && <small>{words.rollingHint}</small>}
      </fieldset>
      {target === 'one' && (
        <Field
          label={words.instance}
          options={[['', words.freshest], ...asOptions(instances)]}
          value={instance ?? ''}
          onValue={(chosen) => onChange({ instance: chosen || undefined })}
        />
      )}
      {target === 'rolling' && <RolloutFields draft={draft} onChange={onChange} />}
    </>
  );
}

function RolloutFields({ draft: { rollout }, onChange }: DraftProps) {
  const { batchSize = '', soak = '', haltOnNewError = false } = rollout ?? {};
  const change = (changes: Draft['rollout']) => onChange({ rollout: { ...rollout, ...changes } });
  const setSize = (size: string) => change({ batchSize: Number(size) || undefined });
  const setSoak = (length: string) => change({ soak: length || undefined });
  const setHalting = (halts: boolean) => change({ haltOnNewError: halts || undefined });
  const usual = words.asConfigured;
  return (
    <div className="columns">
      <Field
        label={words.batchSize}
        type="number"
        min={1}
        placeholder={usual}
        value={batchSize}
        onValue={setSize}
      />
      <Field label={words.soak} hint="30s, 5m" placeholder={usual} value={soak} onValue={setSoak} />
      <Checkbox label={words.haltOnNewError} checked={haltOnNewError} onChange={setHalting} />
    </div>
  );
}
