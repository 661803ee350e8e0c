import { Combobox, ComboboxItem, ComboboxPopover, useComboboxStore, useStoreState } from '@ariakit/react';
import { commandLine, shownPhase, type Command } from '@bls/protocol';
import { ChevronRight, History, ListChecks, SquareTerminal } from 'lucide-react';
import { useState, type SyntheticEvent } from 'react';
import { Link } from 'wouter';
import { isCurrent, textOf, useRead } from '../api/index.js';
import { FailureNotice, IconButton } from '../controls/index.js';
import { changedAddress, changeParams } from '../navigation/address.js';
import { useProject, useProjects } from '../projects/live-projects.js';
import { onlineInstances } from '../projects/project-list.js';
import { useIdentity } from '../session/identity.js';
import { Composer } from './composer.js';
import { draftOf, extraArgsText, type Draft } from './draft.js';
import { PhaseBadge } from './phase-badge.js';
import { MaybeSentNotice, useSend } from './sending.js';
import { words } from './words.js';
import './commands.css';

const MOST_SUGGESTED = 30;

/**
 * Sends at once to a lone instance. Where there are several, or their number is not known,
 * or the command last had `extraArgs`, it opens the form.
 */
export function CommandPrompt({ project }: { project: string }) {
  const box = useComboboxStore({ placement: 'top-start' });
  const typed = useStoreState(box, 'value');
  const sent = useOwnCommands(project);
  const suggestions = useSuggestions(project, sent, typed);
  const registered = useProject(project);
  const online = onlineInstances(registered);
  const projects = useProjects().state;
  const instancesKnown = isCurrent(projects);
  const [composing, setComposing] = useState<Draft>();
  const send = useSend(({ commandId, status }) => {
    if (status !== 'succeeded' && status !== 'failed') changeParams({ id: commandId });
  });

  // A line of text cannot hold `extraArgs`, and without them `{"dryRun":true}` would become a real run.
  const recalled = (): Draft => {
    const draft = draftOf(project, typed);
    const alike = sent.filter(({ apiName }) => apiName === draft.apiName);
    const last = alike.find(({ argsText }) => argsText === draft.argsText) ?? alike[0];
    return { ...draft, extraArgsJson: last && extraArgsText(last) };
  };
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    box.hide();
    const draft = recalled();
    if (draft.apiName === '' || send.isPending) return;
    send.reset();
    if (online.length > 1 || !instancesKnown || draft.extraArgsJson) setComposing(draft);
    // The next command may have been typed while this one ran.
    else send.mutate(draft, { onSuccess: () => box.setValue((now) => (now === typed ? '' : now)) });
  };
  // What Enter does depends on the instances, so the prompt waits for the registry's first answer or failure.
  if (projects.kind === 'loading') return null;
  // A project that sends only logs has no address to send to.
  if (instancesKnown && !registered && send.isIdle && !composing) return null;
  return (
    <div className="stack prompt">
      <FailureNotice error={send.error} />
      <MaybeSentNotice error={send.error} />
      {send.data?.finishedAt !== undefined && <LastAnswer command={send.data} />}
      <form className="row" onSubmit={submit}>
        <div className="search">
          <ChevronRight />
          <Combobox
            store={box}
            className="input mono"
            aria-label={words.promptFor(project)}
            placeholder={words.promptHint}
            spellCheck={false}
            autoCapitalize="off"
            onKeyDown={(event) => {
              // An open list keeps Enter to itself, even while none of its items is chosen.
              const { open, activeId } = box.getState();
              if (event.key === 'Enter' && open && !activeId && !event.nativeEvent.isComposing) submit(event);
            }}
          />
        </div>
        {suggestions.length > 0 && (
          <ComboboxPopover
            store={box}
            className="popover"
            aria-label={words.suggestions}
            gutter={4}
            unmountOnHide
          >
            {suggestions.map(({ line, description }) => (
              <ComboboxItem key={line} value={line} className="option">
                {description === undefined ? <History /> : <SquareTerminal />}
                <code>{line}</code>
                <span className="muted clip">{description ?? words.fromHistory}</span>
              </ComboboxItem>
            ))}
          </ComboboxPopover>
        )}
        <button className="button primary" disabled={send.isPending}>
          {words.send}
        </button>
        <IconButton label={words.form} icon={ListChecks} onClick={() => setComposing(recalled())} />
      </form>
      {composing && (
        <Composer start={composing} onSent={() => box.setValue('')} onClose={() => setComposing(undefined)} />
      )}
    </div>
  );
}

/** Newest first. */
function useOwnCommands(project: string): Command[] {
  const { data } = useRead('/api/commands', { project: [project], requestedBy: useIdentity().name });
  return data?.commands.flatMap((entry) => (entry.kind === 'command' && !entry.refusal ? entry : [])) ?? [];
}

/** The viewer's own commands from the audit trail come last, so that the Up key gives the latest. */
function useSuggestions(
  project: string,
  sent: Command[],
  typed: string,
): { line: string; description?: string }[] {
  const catalog = useRead('/api/commands/catalog', { project }).data?.commands ?? [];
  const history = new Set(sent.map(commandLine));
  const listed = catalog
    .filter(({ allowed }) => allowed)
    .flatMap(({ apiName, description, args }) =>
      ['', ...(args[0]?.choices ?? [])].map((argsText) => ({
        line: commandLine({ apiName, argsText }),
        description,
      })),
    );
  const wanted = typed.trim().toLowerCase();
  return [
    ...listed.filter(({ line }) => !history.has(line)),
    ...[...history].reverse().map((line) => ({ line })),
  ]
    .filter(({ line }) => line.toLowerCase().includes(wanted) && line !== typed.trim())
    .slice(-MOST_SUGGESTED);
}

function LastAnswer({ command }: { command: Command }) {
  const [result] = command.results;
  return (
    <p className="row last-answer" role="status">
      <PhaseBadge phase={shownPhase(command)} />
      <code className="clip verbatim">{commandLine(command)}</code>
      <code className="muted clip reply">{result?.message ?? textOf(result?.body ?? '')}</code>
      <Link href={changedAddress({ id: command.commandId })}>{words.details}</Link>
    </p>
  );
}
