import { createHmac } from 'node:crypto';
import { messageOf, WEBHOOK_TIMEOUT, type AlertWebhooks, type Millis, type WebhookAnswer } from '@bls/domain';
import { type ConfigFile, ProxyAwareAgent, type Secret } from '@bls/service-kit';
import { mapKeys, mapValues } from 'es-toolkit';
import { request } from 'undici';

const MAX_ANSWER_BYTES = 64 * 1024;

type WebhookRequest = { url: string; body: unknown };

const reveal = (value: string | Secret) => (typeof value === 'string' ? value : value.reveal());

export class HttpWebhooks implements AlertWebhooks {
  // Chat tools are outside the cluster, which is often reached through a proxy.
  private readonly dispatcher = new ProxyAwareAgent({ maxResponseSize: MAX_ANSWER_BYTES });

  constructor(private readonly config: ConfigFile) {}

  async post(channelName: string, id: string, body: unknown): Promise<WebhookAnswer> {
    const channel = this.config.current.alerts.find(({ name }) => name === channelName);
    if (!channel) return { kind: 'unanswered', reason: 'the channel is no longer in the config file' };
    try {
      const headers = mapKeys(mapValues(channel.headers, reveal), (_, name) => name.toLowerCase());
      const { signature } = channel;
      const url = reveal(channel.url);
      const plain = { url: channel.type === 'alertmanager' ? alertsUrl(url) : url, body };
      const sent = signature ? SIGNERS[signature.kind](plain, signature.secret.reveal(), Date.now()) : plain;
      const response = await request(sent.url, {
        dispatcher: this.dispatcher,
        method: 'POST',
        headers: { 'content-type': 'application/json; charset=utf-8', 'idempotency-key': id, ...headers },
        body: JSON.stringify(sent.body),
        signal: AbortSignal.timeout(WEBHOOK_TIMEOUT),
      });
      return { kind: 'answered', httpStatus: response.statusCode, body: await response.body.text() };
    } catch (error) {
      const reason = messageOf(error) || String((error as NodeJS.ErrnoException).code);
      return { kind: 'unanswered', reason };
    }
  }
}

/** The base address may have a path, and people also paste the whole address. */
function alertsUrl(base: string): string {
  const url = new URL(base);
  url.pathname = url.pathname.replace(/(\/api\/v2(\/alerts)?)?\/*$/, '/api/v2/alerts');
  return url.href;
}

const hmac = (key: string, text: string) => createHmac('sha256', key).update(text).digest('base64');

/** Each tool refuses a signature that is over an hour old, so every attempt is signed anew. */
const SIGNERS = {
  dingtalk({ url, body }: WebhookRequest, secret: string, now: Millis): WebhookRequest {
    const signed = new URL(url);
    signed.searchParams.set('timestamp', String(now));
    signed.searchParams.set('sign', hmac(secret, `${now}\n${secret}`));
    return { url: signed.href, body };
  },

  /** The time is in seconds, and the text that DingTalk signs is here the key for an empty text. */
  feishu({ url, body }: WebhookRequest, secret: string, now: Millis): WebhookRequest {
    const timestamp = String(Math.floor(now / 1000));
    return { url, body: { ...(body as object), timestamp, sign: hmac(`${timestamp}\n${secret}`, '') } };
  },
};
