import { mapValues } from 'es-toolkit';

const HIDDEN = '***';

interface Channel {
  url: unknown;
  headers?: object;
  template?: unknown;
}

/** An accepted config file as it may be shown. Whoever knows a webhook's address can post to it. */
export function redacted(written: unknown): unknown {
  const text = JSON.stringify(written).replace(/sha256:[0-9a-f]{64}/gi, `sha256:${HIDDEN}`);
  const config = JSON.parse(text) as { alerts?: Channel[] };
  // An object is a reference to a secret, and holds none.
  const hide = (value: unknown) => (typeof value === 'object' ? value : HIDDEN);
  for (const channel of config.alerts ?? []) {
    channel.url = hide(channel.url);
    channel.headers &&= mapValues(channel.headers, hide);
    // PagerDuty and others take their key in the body.
    if (/key|token|secret|password/i.test(JSON.stringify(channel.template ?? ''))) channel.template = HIDDEN;
  }
  return config;
}
