import { Buffer } from 'node:buffer';
import type { AlertMessage } from '@bls/protocol';
import { mapValues } from 'es-toolkit';
import { mapTexts } from '../../text/index.js';
import type { AlertChannel } from '../ports.js';
import { withoutMentions } from './message.js';

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;
/** In characters. A template that is too long in itself is not helped by cutting more. */
const SHORTEST_TEXT = 60;

export const ALERT_PLACEHOLDERS = ['id', 'kind', 'title', 'text', 'projects', 'link', 'time'] as const;

/**
 * The most bytes that a chat tool takes. A channel's address is a secret, so the tool is told by its template.
 * WeCom's and DingTalk's look alike: without DingTalk's signature, the smaller limit holds.
 */
function limitOf({ template, signature }: AlertChannel): number {
  const body = template as Record<string, unknown>;
  if ('msgtype' in body && !signature) return body.msgtype === 'markdown' ? 4096 : 2048;
  // These are Discord's text, a section of Slack's, and Telegram's text.
  if (typeof body.content === 'string') return 2000;
  if ('blocks' in body) return 3000;
  if ('chat_id' in body) return 4096;
  // DingTalk and Feishu take 20,000, with the signature.
  return 19_000;
}

/** A channel's template, filled in. The longest texts are shortened until the whole body is within its limit. */
export function templateBody(channel: AlertChannel, message: AlertMessage): unknown {
  const limit = limitOf(channel);
  const { title, text, link } = message;
  const cuttable = { title, text, projects: message.projects.map(withoutMentions).join(', ') };
  // A link that is cut would open other lines, so a long one loses all of its query.
  const fitting = link && link.length > limit / 2 ? link.replace(/\?.*/, '') : (link ?? '');
  for (let most = limit; ; most = Math.floor(most * 0.9)) {
    const cut = mapValues(cuttable, (whole) => shortened(whole, most));
    const body = filled(channel.template, { ...message, link: fitting, ...cut });
    if (most <= SHORTEST_TEXT || Buffer.byteLength(JSON.stringify(body)) <= limit) return body;
  }
}

function shortened(text: string, most: number): string {
  return text.length <= most ? text : `${text.slice(0, most).replace(/\p{Surrogate}$/u, '')}…`;
}

/** It stays a structure until it is sent, so no name can break the JSON. */
function filled(template: unknown, texts: Record<string, string>): unknown {
  return mapTexts(template, (text) =>
    text.replace(PLACEHOLDER, (_whole, name: string) => texts[name] ?? '').trimEnd(),
  );
}

export function unknownPlaceholders(template: unknown): string[] {
  const used = [...JSON.stringify(template).matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return used.filter((name) => !(ALERT_PLACEHOLDERS as readonly string[]).includes(name));
}
