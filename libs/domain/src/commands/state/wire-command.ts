import { COMMAND_SOURCE, type Command, type WireCommand } from '@bls/protocol';

export function wireCommand({
  commandId,
  createdAt,
  apiName,
  args,
  argsText,
  extraArgs,
}: Command): WireCommand {
  const timestamp = new Date(createdAt).toISOString();
  return {
    commandId,
    timestamp,
    source: COMMAND_SOURCE,
    apiName,
    args,
    argsText,
    ...(extraArgs && { extraArgs }),
  };
}

/** The command object as text, with the numbers of `extraArgs` as they were written. */
export function wireText(command: Command): string {
  if (command.extraArgsJson === undefined) return JSON.stringify(wireCommand(command));
  const others = JSON.stringify({ ...wireCommand(command), extraArgs: undefined });
  return `${others.slice(0, -1)},"extraArgs":${command.extraArgsJson}}`;
}

/** What a command sends beside its `wireCommand`. A digest of the command covers it. */
export function addedContent({ extraArgsJson, http }: Command): unknown[] {
  return [extraArgsJson, http].filter((content) => content !== undefined);
}
