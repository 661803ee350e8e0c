import type { SilenceRequest } from '@bls/protocol';
import { Bell, BellOff, Ellipsis, Stethoscope, Trash2 } from 'lucide-react';
import { useState, type ComponentType } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { removeHistory } from '../admin/history-panel.js';
import { post, refresh, remove, useMay, useRead } from '../api/index.js';
import {
  asOptions,
  Checkbox,
  Choice,
  Confirm,
  Dropdown,
  Field,
  IconButton,
  Notice,
  useDialog,
} from '../controls/index.js';
import { address } from '../navigation/address.js';
import type { ListedProject } from '../projects/project-list.js';
import { format, lengthOf } from '../time/index.js';
import { words } from './words.js';

const SILENCES = ['30m', '2h', '8h', '24h', '7d'];

export function ProjectActions(project: ListedProject) {
  const { projectName: name, silence } = project;
  const may = useMay();
  const [dialog, show] = useDialog();
  const opening = (Question: ComponentType<ListedProject>) => () => show(<Question {...project} />);
  if (!may('projects:silence', name)) return null;
  return (
    <>
      <Dropdown button={<IconButton label={words.more} icon={Ellipsis} />}>
        {silence && <Choice icon={Bell} label={words.unsilence} onClick={opening(Unsilence)} />}
        {!silence && <Choice icon={BellOff} label={words.silence} onClick={opening(Silence)} />}
        <Choice
          icon={Stethoscope}
          label={words.diagnose}
          href={address('/admin/health', { project: name })}
        />
        {may('projects:remove', name) && (
          <Choice icon={Trash2} label={words.remove} onClick={opening(Remove)} />
        )}
      </Dropdown>
      {dialog}
    </>
  );
}

const refreshProjects = () => refresh('/api/projects');

function Silence({ projectName }: ListedProject) {
  const [duration, setDuration] = useState('2h');
  const [reason, setReason] = useState('');
  const body: SilenceRequest = { projectName, duration, reason: reason.trim() || undefined };
  const run = () => post('/api/projects/silence', body).then(refreshProjects);
  const options = asOptions(SILENCES, (length) => format.length(lengthOf(length) ?? 0));
  return (
    <Confirm title={words.silenceTitle(projectName)} label={words.silence} run={run}>
      <Field
        label={words.silenceFor}
        data-autofocus
        options={options}
        value={duration}
        onValue={setDuration}
      />
      <Field label={words.reason} value={reason} onValue={setReason} />
    </Confirm>
  );
}

function Unsilence({ projectName: name }: ListedProject) {
  const run = () => remove('/api/projects/silence', { name }).then(refreshProjects);
  return (
    <Confirm title={words.unsilence} run={run}>
      <p className="breakable">{name}</p>
    </Confirm>
  );
}

function Remove({ projectName: name, silence, ...project }: ListedProject) {
  const may = useMay();
  const [purges, setPurges] = useState(false);
  const [withHistory, setWithHistory] = useState(false);
  const lines = useRead('/api/logs/history', {}).data?.projects.find((each) => each.project === name)?.lines;
  const run = async () => {
    // First, because this dialog is gone once the project is.
    if (withHistory) await removeHistory(name);
    await remove('/api/projects', { name }).then(refreshProjects);
    navigate(purges ? address('/admin/purge', { project: name, all: true }) : '/');
  };
  return (
    <Confirm look="danger" title={words.removeTitle(name)} label={words.remove} run={run}>
      <p>{'status' in project ? words.removeEffect : words.removeLogOnlyEffect}</p>
      {silence && <Notice>{words.removeEndsSilence}</Notice>}
      {!!lines && (
        <Checkbox label={words.removeHistory(lines)} checked={withHistory} onChange={setWithHistory} />
      )}
      {may('logs:purge', name) && <Checkbox label={words.purgeToo} checked={purges} onChange={setPurges} />}
    </Confirm>
  );
}
