import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';

interface Props {
  label: string;
  placeholder?: string;
  value: string;
  onSearch: (text: string) => void;
  /** Searches once typing has paused this long. Without it, only on Enter and on clearing. */
  afterPause?: number;
}

/** The `/` key leads here from anywhere on the page. */
export function SearchBox({ label, placeholder = label, value, onSearch, afterPause }: Props) {
  const [draft, setDraft] = useState({ of: value, text: value });
  if (draft.of !== value) setDraft({ of: value, text: value });

  const search = useEffectEvent(onSearch);
  useEffect(() => {
    const wait = draft.text === '' ? 0 : afterPause;
    if (draft.text === draft.of || wait === undefined) return;
    const timer = setTimeout(() => search(draft.text), wait);
    return () => clearTimeout(timer);
  }, [draft, afterPause]);

  return (
    <div className="search">
      <Search />
      <input
        className="input"
        type="search"
        aria-label={label}
        aria-keyshortcuts="/"
        placeholder={placeholder}
        spellCheck={false}
        autoCapitalize="off"
        value={draft.text}
        onChange={(event) => setDraft({ of: value, text: event.target.value })}
        onKeyDown={({ key, nativeEvent }) => {
          // Enter also confirms a word in a Chinese input method.
          if (key === 'Enter' && !nativeEvent.isComposing) onSearch(draft.text);
        }}
      />
    </div>
  );
}
