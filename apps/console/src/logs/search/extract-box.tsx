import type { Problem } from '@bls/protocol';
import { X } from 'lucide-react';
import { useId } from 'react';
import { IconButton } from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { words } from './words.js';

interface Props {
  extract: string | undefined;
  /** Why the service refused the search, if it did. */
  problem: Problem | undefined;
  onClose: () => void;
}

/** The pattern that makes fields of plain text. Give it a new key for each pattern in the address. */
export function ExtractBox({ extract, problem, onClose }: Props) {
  const noteId = useId();
  const refused = problem?.field === 'extract';
  return (
    <div className="row extract-box">
      <input
        className="input mono"
        aria-label={words.extractPattern}
        aria-describedby={noteId}
        aria-invalid={refused}
        placeholder={String.raw`took (?P<took>\S+)`}
        defaultValue={extract}
        autoFocus={extract === undefined}
        spellCheck={false}
        autoCapitalize="off"
        onKeyDown={({ key, nativeEvent, currentTarget }) => {
          if (key === 'Enter' && !nativeEvent.isComposing) changeParams({ extract: currentTarget.value });
        }}
      />
      <IconButton label={words.removeExtract} icon={X} look="quiet small" onClick={onClose} />
      <span
        id={noteId}
        className={refused ? 'breakable mistake' : 'muted'}
        role={refused ? 'alert' : undefined}
      >
        {refused ? words.extractRefused(problem.detail) : words.extractHint}
      </span>
    </div>
  );
}
