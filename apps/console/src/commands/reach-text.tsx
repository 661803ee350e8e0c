import { words } from './words.js';
import type { Command } from '@bls/protocol';
import { unansweredCount } from './shown-phase.js';

export function ReachText({ command }: { command: Command }) {
  const unanswered = unansweredCount(command);
  const { reached, instances } = command.reach;
  if (command.refusal) return null;
  return unanswered > 0
    ? words.maybeReached(reached, instances, unanswered)
    : words.reached(reached, instances);
}
