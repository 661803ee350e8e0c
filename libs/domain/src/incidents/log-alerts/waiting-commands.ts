import { haltsOf, type Command } from '@bls/protocol';
import { silenceOf } from '../../registry/index.js';
import { DAY } from '../../time/index.js';
import { incidentsOf, type AlertItem } from '../incident-state.js';
import { excerpt, type Round } from './judgement.js';

/** The kinds of message about commands, with the phase that each is about. */
export const COMMAND_ALERTS = { 'approval-needed': 'pending_approval', 'rollout-halted': 'halted' } as const;
export type CommandAlertKind = keyof typeof COMMAND_ALERTS;

/** A command that has waited for longer is not announced, and so need not be remembered. */
const ANNOUNCED_WITHIN = DAY;
const MAX_REMEMBERED = 2000;

/** Notes the commands that newly wait for a person, and gives what people are to be told of them. */
export function judgeWaitingCommands({ state, now }: Round, kind: CommandAlertKind, commands: Command[]) {
  const notes = incidentsOf(state).announcedCommands;
  for (const [key, since] of notes) if (now - since > ANNOUNCED_WITHIN) notes.delete(key);
  const items: AlertItem[] = [];
  for (const command of commands) {
    const { commandId, projectName: project, requestedBy, apiName, argsText } = command;
    // A rollout that was resumed and halts again is announced again.
    const since =
      kind === 'rollout-halted' ? (haltsOf(command).at(-1)?.at ?? command.createdAt) : command.createdAt;
    const key = `${kind} ${commandId} ${since}`;
    if (notes.get(key) !== undefined || now - since > ANNOUNCED_WITHIN || silenceOf(state, project, now))
      continue;
    notes.set(key, since);
    const detail = kind === 'rollout-halted' ? command.rollout?.halt?.message : command.reason;
    const text = { command: excerpt(`${apiName} ${argsText}`), detail: detail && excerpt(detail) };
    items.push({ kind, project, commandId, requestedBy, ...text });
  }
  const newestFirst = [...notes].sort(([, a], [, b]) => b - a);
  for (const [key] of newestFirst.slice(MAX_REMEMBERED)) notes.delete(key);
  return items;
}
