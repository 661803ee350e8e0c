import { Menu, MenuButton, MenuItem, MenuProvider } from '@ariakit/react';
import type { SilenceRequest } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { Bell, BellOff, Ellipsis, Stethoscope, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { removeHistory } from '../admin/history-panel.js';
import { words as historyWords } from '../admin/history-words.js';
import { call, post, refresh, useRead } from '../api/index.js';
import { Checkbox, Confirm, Field, Notice, SelectField } from '../controls/index.js';
import { address } from '../navigation/address.js';
import type { ListedProject } from '../projects/project-list.js';
import { PurgeOffer } from '../purge/purge-offer.js';
import { useMay } from '../session/identity.js';
import { format, lengthOf } from '../time/index.js';
import { words } from './words.js';

const SILENCES = ['30m', '2h', '8h', '24h', '7d'];

export function ProjectActions({ project }: { project: ListedProject }) {
  const { projectName: name, silence } = project;
  const may = useMay();
  const [asking, setAsking] = useState<'silence' | 'unsilence' | 'remove'>();
  const dialog = {
    name,
    onClose: () => {
      setAsking(undefined);
      refresh('/api/projects');
    },
  };
  if (!may('projects:silence', name)) return null;
  return (
    <MenuProvider placement="bottom-end">
      <MenuButton className="button" aria-label={words.more} title={words.more}>
        <Ellipsis />
      </MenuButton>
      <Menu className="popover" gutter={4} portal unmountOnHide>
        <MenuItem className="option" onClick={() => setAsking(silence ? 'unsilence' : 'silence')}>
          {silence ? <Bell /> : <BellOff />}
          {silence ? words.unsilence : words.silence}
        </MenuItem>
        <MenuItem className="option" render={<Link href={address('/admin/health', { project: name })} />}>
          <Stethoscope />
          {words.diagnose}
        </MenuItem>
        {may('projects:remove', name) && (
          <MenuItem className="option" onClick={() => setAsking('remove')}>
            <Trash2 />
            {words.remove}
          </MenuItem>
        )}
      </Menu>
      {asking === 'silence' && <Silence {...dialog} />}
      {asking === 'unsilence' && <Unsilence {...dialog} />}
      {asking === 'remove' && <Remove {...dialog} project={project} />}
    </MenuProvider>
  );
}

interface DialogProps {
  name: string;
  onClose: () => void;
}

function Silence({ name, onClose }: DialogProps) {
  const [duration, setDuration] = useState('2h');
  const [reason, setReason] = useState('');
  const body: SilenceRequest = { projectName: name, duration, reason: reason.trim() || undefined };
  const action = useMutation({
    mutationFn: () => post('/api/projects/silence', body),
    onSuccess: onClose,
  });
  return (
    <Confirm title={words.silenceTitle(name)} confirm={words.silence} action={action} onClose={onClose}>
      <SelectField
        label={words.silenceFor}
        data-autofocus
        value={duration}
        onValue={setDuration}
        options={SILENCES.map((length) => [length, format.length(lengthOf(length) ?? 0)])}
      />
      <Field label={words.reason} value={reason} onValue={setReason} />
    </Confirm>
  );
}

function Unsilence({ name, onClose }: DialogProps) {
  const action = useMutation({
    mutationFn: () => call('/api/projects/silence', { method: 'DELETE', query: { name } }),
    onSuccess: onClose,
  });
  return (
    <Confirm title={words.unsilence} confirm={words.unsilence} action={action} onClose={onClose}>
      <p className="breakable">{name}</p>
    </Confirm>
  );
}

function Remove({ name, project, onClose }: DialogProps & { project: ListedProject }) {
  const may = useMay();
  const [purges, setPurges] = useState(false);
  const history = useRead('/api/logs/history', {}).data?.projects.find(({ project }) => project === name);
  const [withHistory, setWithHistory] = useState(false);
  const action = useMutation({
    async mutationFn() {
      // First, because this dialog is gone once the project is.
      if (withHistory) await removeHistory(name);
      await call('/api/projects', { method: 'DELETE', query: { name } });
      refresh('/api/projects');
    },
    onSuccess: () => navigate(purges ? address('/admin/purge', { project: name, all: true }) : '/'),
  });
  return (
    <Confirm danger title={words.removeTitle(name)} confirm={words.remove} action={action} onClose={onClose}>
      <p>{'status' in project ? words.removeEffect : words.removeLogOnlyEffect}</p>
      {project.silence && <Notice tone="warn">{words.removeEndsSilence}</Notice>}
      {history && history.lines > 0 && (
        <Checkbox checked={withHistory} onChange={setWithHistory}>
          {historyWords.removeToo(history.lines)}
        </Checkbox>
      )}
      {may('logs:purge', name) && <PurgeOffer taken={purges} onChange={setPurges} />}
    </Confirm>
  );
}
