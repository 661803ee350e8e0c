import type { AlertMessage } from '@bls/protocol';
import { withoutMentions } from './message.js';

const PLACEHOLDER = /\{\{\s*(\w+)\s*\}\}/g;

export const ALERT_PLACEHOLDERS = ['id', 'kind', 'title', 'text', 'projects', 'link', 'time'] as const;

/** Fills in the texts of a template. It stays a structure until it is sent, so no name can break the JSON. */
export function filledTemplate(template: unknown, message: AlertMessage): unknown {
  if (Array.isArray(template)) return template.map((item) => filledTemplate(item, message));
  if (typeof template === 'object' && template !== null) {
    return Object.fromEntries(
      Object.entries(template).map(([key, item]) => [key, filledTemplate(item, message)]),
    );
  }
  if (typeof template !== 'string') return template;
  const texts = {
    ...message,
    link: message.link ?? '',
    projects: message.projects.map(withoutMentions).join(', '),
  };
  return template.replace(PLACEHOLDER, (_whole, name: keyof AlertMessage) => texts[name]).trimEnd();
}

export function unknownPlaceholders(template: unknown): string[] {
  const used = [...JSON.stringify(template).matchAll(PLACEHOLDER)].map(([, name = '']) => name);
  return used.filter((name) => !(ALERT_PLACEHOLDERS as readonly string[]).includes(name));
}
