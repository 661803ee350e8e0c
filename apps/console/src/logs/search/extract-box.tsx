import { X } from 'lucide-react';
import { IconButton, isEnter, Notice, VERBATIM } from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { words } from './words.js';

interface ExtractProps {
  extract: string | undefined;
  /** Why the service refused the pattern, if it did. */
  refusal: string | undefined;
  onClose: () => void;
}

/** The pattern that makes fields of plain text. Give it a new key for each pattern in the address. */
export function ExtractBox({ extract, refusal, onClose }: ExtractProps) {
  return (
    <div className="row extract-box">
      <input
        {...VERBATIM}
        className="input mono"
        aria-label={words.extractPattern}
        aria-description={words.extractHint}
        aria-invalid={!!refusal}
        placeholder={String.raw`took (?P<took>\S+)`}
        defaultValue={extract}
        autoFocus={extract === undefined}
        onKeyDown={(event) => isEnter(event) && changeParams({ extract: event.currentTarget.value })}
      />
      <IconButton label={words.removeExtract} icon={X} look="quiet small" onClick={onClose} />
      {refusal ? (
        <Notice tone="bad">{words.extractRefused(refusal)}</Notice>
      ) : (
        <small>{words.extractHint}</small>
      )}
    </div>
  );
}
