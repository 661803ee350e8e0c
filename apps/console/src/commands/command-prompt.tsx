import { Combobox, useComboboxStore, useStoreState } from '@ariakit/react';
import { commandLine, shownPhase, type Command } from '@bls/protocol';
import { useMutation } from '@tanstack/react-query';
import { ChevronRight, History, ListChecks, SquareTerminal } from 'lucide-react';
import type { SyntheticEvent } from 'react';
import { Link } from 'wouter';
import { textOf, useIdentity, useRead } from '../api/index.js';
import {
  Button,
  FailureNotice,
  IconButton,
  isEnter,
  Offers,
  Reason,
  useDialog,
  VERBATIM,
} from '../controls/index.js';
import { changedAddress, changeParams } from '../navigation/address.js';
import { useProject, useProjects } from '../projects/live-projects.js';
import { onlineInstances } from '../projects/project-list.js';
import { Composer } from './composer.js';
import { draftOf, extraArgsText, type Draft } from './draft.js';
import { PhaseBadge } from './phase-badge.js';
import { postOnce } from './sending.js';
import { words } from './words.js';

const MOST_SUGGESTED = 30;

/**
 * Sends at once to a lone instance. Where there are several, or their number is not known,
 * or the command last had `extraArgs`, it opens the form.
 */
export function CommandPrompt({ project }: { project: string }) {
  const box = useComboboxStore({ placement: 'top-start' });
  const typed = useStoreState(box, 'value');
  const sent = useOwnCommands(project);
  const suggestions = useSuggestions(project, sent, typed.trim());
  const registry = useProjects();
  const registered = useProject(project);
  const [form, show] = useDialog();
  const send = useMutation({
    mutationFn: (draft: Draft) => postOnce('/api/commands', draft),
    onSuccess: ({ commandId: id, status }) =>
      ['succeeded', 'failed'].includes(status) || changeParams({ id }),
  });

  // A line of text cannot hold `extraArgs`, and without them `{"dryRun":true}` would become a real run.
  const recalled = (): Draft => {
    const draft = draftOf(project, typed);
    const alike = sent.filter(({ apiName }) => apiName === draft.apiName);
    const last = alike.find(({ argsText }) => argsText === draft.argsText) ?? alike[0];
    return { ...draft, extraArgsJson: last && extraArgsText(last) };
  };
  const compose = () => show(<Composer start={recalled()} onSent={() => box.setValue('')} />);
  const submit = (event: SyntheticEvent) => {
    event.preventDefault();
    box.hide();
    const draft = recalled();
    if (draft.apiName === '' || send.isPending) return;
    send.reset();
    if (onlineInstances(registered).length > 1 || !registry.current || draft.extraArgsJson) compose();
    // The next command may have been typed while this one ran.
    else send.mutate(draft, { onSuccess: () => box.setValue((now) => (now === typed ? '' : now)) });
  };

  // What Enter does depends on the instances, so the prompt waits for the registry's first answer or failure.
  if (registry.loading) return null;
  // A project that sends only logs has no address to send to.
  if (registry.current && !registered && send.isIdle && !form) return null;
  return (
    <div className="stack tight">
      <FailureNotice error={send.error} />
      {send.data?.finishedAt !== undefined && <LastAnswer {...send.data} />}
      <form className="line" onSubmit={submit}>
        <div className="search">
          <ChevronRight />
          <Combobox
            {...VERBATIM}
            store={box}
            className="input mono"
            aria-label={words.promptFor(project)}
            placeholder="/api/reload config"
            // An open list keeps Enter to itself, even while none of its items is chosen.
            onKeyDown={(event) =>
              isEnter(event) && box.getState().open && !box.getState().activeId && submit(event)
            }
          />
        </div>
        <Offers store={box} aria-label={words.suggestions} offers={suggestions} />
        <Button type="submit" look="primary" label={words.send} disabled={send.isPending} />
        <IconButton label={words.form} icon={ListChecks} onClick={compose} />
      </form>
      {form}
    </div>
  );
}

/** Newest first. */
function useOwnCommands(project: string): Command[] {
  const { data } = useRead('/api/commands', { project: [project], requestedBy: useIdentity().name });
  return (
    data?.commands.flatMap((entry) =>
      entry.kind === 'command' && !entry.refusal && !entry.writtenBy ? entry : [],
    ) ?? []
  );
}

/** The viewer's own commands from the audit trail come last, so that the Up key gives the latest. */
function useSuggestions(project: string, sent: Command[], typed: string) {
  const catalog = useRead('/api/commands/catalog', { project }).data?.commands ?? [];
  const history = [...new Set(sent.map(commandLine))].reverse();
  const listed = catalog.flatMap(({ apiName, description: note, args, allowed }) => {
    const choices = allowed ? ['', ...(args[0]?.choices ?? [])] : [];
    return choices.map((argsText) => ({
      icon: SquareTerminal,
      text: commandLine({ apiName, argsText }),
      note,
    }));
  });
  const earlier = history.map((text) => ({ icon: History, text, note: words.fromHistory }));
  return [...listed.filter(({ text }) => !history.includes(text)), ...earlier]
    .filter(({ text }) => text.toLowerCase().includes(typed.toLowerCase()) && text !== typed)
    .slice(-MOST_SUGGESTED);
}

function LastAnswer(command: Command) {
  const [result] = command.results;
  return (
    <p className="line" role="status">
      <PhaseBadge phase={shownPhase(command)} />
      <code className="clip verbatim">{commandLine(command)}</code>
      <code className="muted clip grow">
        {result?.message ? (
          <Reason reason={result.message} code={result.outcome} />
        ) : (
          textOf(result?.body ?? '')
        )}
      </code>
      <Link href={changedAddress({ id: command.commandId })}>{words.details}</Link>
    </p>
  );
}
