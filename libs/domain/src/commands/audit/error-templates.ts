import type { AuditEntry, Command } from '@bls/protocol';
import { ifRefused } from '../../refusal/index.js';
import type { Millis } from '../../time/index.js';
import type { CommandPorts } from '../ports.js';
import type { AuditWriter } from './audit-writer.js';

const SCAN_STEP = 200;

/** A template is made of a log line, so it can name a person. */
export function withoutTemplates(command: Command, seenUpTo: Millis = Infinity): Command {
  const { rollout, events } = command;
  const groups = rollout?.batches.flatMap(({ newErrors }) => newErrors?.groups ?? []) ?? [];
  const due = new Set(
    groups.filter(({ template, firstSeen }) => template && Date.parse(firstSeen) <= seenUpTo),
  );
  if (!rollout || due.size === 0) return command;

  const cut = (message: string) => message.replace(/ after the command: .*/s, ' after the command.');
  const batches = rollout.batches.map(({ newErrors, ...batch }) => ({
    ...batch,
    newErrors: newErrors && {
      ...newErrors,
      groups: newErrors.groups.map((group) => (due.has(group) ? { ...group, template: '' } : group)),
    },
  }));
  const halt = rollout.halt && { ...rollout.halt, message: cut(rollout.halt.message) };
  return {
    ...command,
    rollout: { ...rollout, batches, halt },
    events: events.map((event) =>
      event.type === 'halted' ? { ...event, reason: cut(event.reason ?? '') } : event,
    ),
  };
}

/** A purge removes a project's error templates from the logs service. This removes them from its rollouts too. */
export class TemplateRemover {
  private readonly handled = new Map<string, Millis>();

  constructor(private readonly parts: Pick<CommandPorts, 'store' | 'errors'> & { writer: AuditWriter }) {}

  async round(signal: AbortSignal): Promise<void> {
    // Nothing is purged while the logs service is down, and a later round sees what was purged before.
    const removals = await this.parts.errors.templateRemovals().catch(ifRefused(() => []));
    for (const { project, at } of removals) {
      if (this.handled.get(project) === at) continue;
      await this.remove(project, at, signal);
      this.handled.set(project, at);
    }
  }

  private async remove(projectName: string, upTo: Millis, signal: AbortSignal): Promise<void> {
    const { store, writer } = this.parts;
    const cleaned = (entry: AuditEntry) =>
      entry.kind === 'command' && entry.projectName === projectName ? withoutTemplates(entry, upTo) : entry;
    let before: string | undefined;
    do {
      signal.throwIfAborted();
      const { summaries, next } = await store.scan({ projectName, before }, SCAN_STEP);
      for (const { commandId } of summaries) {
        const found = await store.read(commandId);
        if (found && cleaned(found.entry) !== found.entry)
          await writer.update(found, (record) => ({ ...record, entry: cleaned(record.entry) }));
      }
      before = next ?? undefined;
    } while (before !== undefined);
  }
}
