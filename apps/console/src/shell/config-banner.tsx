import { SECOND, type ConfigFileState } from '@bls/protocol';
import { configFileState } from '../admin/health-tab.js';
import { useRead } from '../api/index.js';
import { Button, Notice } from '../controls/index.js';
import { address } from '../navigation/address.js';
import { words } from './words.js';

/** Tells admins, on every page, that an edit of the config file is not in force. */
export function ConfigBanner() {
  const { data } = useRead('/api/services', {}, { refetchInterval: 5 * SECOND });
  const serviceWith = (state: ConfigFileState) =>
    data?.services.find(({ checks }) => checks.some((check) => configFileState(check) === state))?.service;
  const service = serviceWith('refused');
  if (!service) return serviceWith('waiting') && <Notice>{words.configWaiting}</Notice>;
  const why = <Button look="small" label={words.seeWhy} href={address('/admin/settings', { service })} />;
  return <Notice tone="bad" title={words.configRefused} text={words.configRefusedEffect} action={why} />;
}
