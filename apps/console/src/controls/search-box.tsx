import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type KeyboardEvent } from 'react';
import { changeParams, useParams } from '../navigation/address.js';

/** The attributes of an input that takes names or code. */
export const VERBATIM = { spellCheck: false, autoCapitalize: 'off' };

/** Enter also confirms a word in a Chinese input method. */
export function isEnter({ key, nativeEvent }: KeyboardEvent): boolean {
  return key === 'Enter' && !nativeEvent.isComposing;
}

interface Props {
  label: string;
  placeholder?: string;
  /** The parameter of the page's address that holds the search. */
  param: string;
  onSearch?: (text: string) => void;
  /** Searches once typing has paused this long. Without it, only on Enter and on clearing. */
  afterPause?: number;
}

/** The `/` key leads here from anywhere on the page. */
export function SearchBox({ label, placeholder = label, param, onSearch, afterPause }: Props) {
  const value = useParams().get(param) ?? '';
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });
  const search = onSearch ?? ((text) => changeParams({ [param]: text.trim() }));
  const searchLater = useEffectEvent(search);
  useEffect(() => {
    const wait = draft.text === '' ? 0 : afterPause;
    if (draft.text === draft.of || wait === undefined) return;
    const timer = setTimeout(() => searchLater(draft.text), wait);
    return () => clearTimeout(timer);
  }, [draft, afterPause]);
  return (
    <div className="search">
      <Search />
      <input
        {...VERBATIM}
        className="input"
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={placeholder}
        value={draft.text}
        onChange={(event) => setDraft({ of: value, text: event.target.value })}
        onKeyDown={(event) => isEnter(event) && search(draft.text)}
      />
    </div>
  );
}

export function focusSearchOnSlash(event: globalThis.KeyboardEvent): void {
  if (event.key !== '/' || (event.target as Element).closest('input, textarea, select, [role=dialog]'))
    return;
  event.preventDefault();
  document.querySelector<HTMLElement>('[aria-keyshortcuts="/"]')?.focus();
}
