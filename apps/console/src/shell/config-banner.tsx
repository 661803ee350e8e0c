import { SECOND, type ConfigFileState } from '@bls/protocol';
import { Link } from 'wouter';
import { configFileState } from '../admin/config-file-state.js';
import { stateOf, useRead } from '../api/index.js';
import { Notice } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { useMay } from '../session/identity.js';
import { words } from './words.js';

/** Tells admins, on every page, that an edit of the config file is not in force. */
export function ConfigBanner() {
  const isAdmin = useMay()('system:manage');
  const { data } = stateOf(useRead('/api/services', {}, { enabled: isAdmin, refetchInterval: 5 * SECOND }));
  const serviceWith = (wanted: ConfigFileState) =>
    data?.services.find(({ checks }) => checks.some((check) => configFileState(check) === wanted))?.service;
  const [refusedBy, waitingIn] = [serviceWith('refused'), serviceWith('waiting')];
  if (!isAdmin || !(refusedBy ?? waitingIn)) return null;
  const why = (
    <Link className="button small" href={address('/admin/settings', { service: refusedBy })}>
      {words.seeWhy}
    </Link>
  );
  return (
    <div className="banner">
      {refusedBy ? (
        <Notice tone="bad" title={words.configRefused} action={why}>
          {words.configRefusedEffect}
        </Notice>
      ) : (
        <Notice tone="warn">{words.configWaiting}</Notice>
      )}
    </div>
  );
}
