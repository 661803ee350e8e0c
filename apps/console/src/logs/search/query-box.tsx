import { Combobox, ComboboxItem, ComboboxPopover, useComboboxStore } from '@ariakit/react';
import { formatCount, parseQuery, type QueryMistake } from '@bls/protocol';
import { Equal, History, Search, Tag, X } from 'lucide-react';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'react';
import { IconButton } from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { completed, slotAt } from './completions.js';
import { asPlainSearch } from './query-text.js';
import { useRecentSearches } from './recent-searches.js';
import type { Selection } from './search.js';
import { useSuggestions } from './suggestions.js';
import { SyntaxHelp } from './syntax-help.js';
import { words } from './words.js';
import './search.css';

/** A half-typed query is nearly always wrong, so a mistake is shown only after this pause, or on Enter. */
const SHOW_MISTAKE_AFTER = 900;

interface Draft {
  /** The address's query when typing began. Another one replaces the draft. */
  of: string;
  text: string;
  caret: number;
  completed?: true;
}

interface Props {
  selection: Selection;
  /** A mistake in the address's query that only the service can see, such as a bad pattern. */
  refused: QueryMistake | undefined;
}

/** The search box. It completes fields and values, and underlines a mistake. The `/` key leads here. */
export function QueryBox({ selection, refused }: Props) {
  const [recent, mistakeId] = [useRecentSearches(), useId()];
  const { q, query } = selection.filter;
  const [draft, setDraft] = useState<Draft>({ of: query, text: query, caret: query.length });
  if (draft.of !== query) setDraft({ of: query, text: query, caret: query.length });
  const { text, caret } = draft;

  const [checkedText, setCheckedText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setCheckedText(text), SHOW_MISTAKE_AFTER);
    return () => clearTimeout(timer);
  }, [text]);
  const [wantsSuggestions, setWantsSuggestions] = useState(false);
  const slot = wantsSuggestions ? slotAt(text, caret) : null;
  const suggestions = useSuggestions(selection, slot);
  const recalled = text === '' ? recent.queries.slice(0, 5) : [];
  const hasChoices = recalled.length + suggestions.length > 0;
  const listShown = wantsSuggestions && hasChoices;

  const parsed = parseQuery(text);
  const mistakeIsDue = text === query || (text === checkedText && !listShown);
  const mistake = mistakeIsDue ? (parsed.mistake ?? (text === query ? refused : undefined)) : undefined;

  const box = useComboboxStore({
    value: text,
    open: wantsSuggestions,
    setOpen: setWantsSuggestions,
  });

  const input = useRef<HTMLInputElement>(null);
  const underline = useRef<HTMLDivElement>(null);
  const alignUnderline = () => {
    underline.current?.scrollTo(input.current?.scrollLeft ?? 0, 0);
  };
  useLayoutEffect(() => {
    // After a completion in the middle of the text, the browser leaves the caret at the end.
    if (draft.completed) input.current?.setSelectionRange(caret, caret);
  }, [draft, caret]);
  useLayoutEffect(alignUnderline);

  const search = (wanted: string) => {
    box.hide();
    setCheckedText(wanted);
    if (parseQuery(wanted).mistake) return;
    setDraft({ of: query, text: wanted.trim(), caret: wanted.trim().length });
    recent.remember(wanted.trim());
    changeParams({ q, query: wanted.trim() });
  };
  const searchAsText = () => {
    setDraft({ of: query, text: '', caret: 0 });
    box.hide();
    changeParams({ query: null, q: asPlainSearch(text) });
    input.current?.focus();
  };

  return (
    <div className="query-box">
      <div className="search">
        <Search />
        <Combobox
          ref={input}
          store={box}
          className="input mono"
          aria-label={words.search}
          aria-keyshortcuts="/"
          aria-expanded={listShown}
          showOnChange={({ nativeEvent }) => (nativeEvent as InputEvent).inputType !== 'insertFromPaste'}
          aria-invalid={mistake !== undefined}
          aria-describedby={mistake ? mistakeId : undefined}
          placeholder={words.searchHint}
          spellCheck={false}
          autoCapitalize="off"
          enterKeyHint="search"
          onChange={({ target }) =>
            setDraft({ of: query, text: target.value, caret: target.selectionStart ?? 0 })
          }
          onSelect={({ currentTarget }) =>
            setDraft({ of: query, text: currentTarget.value, caret: currentTarget.selectionStart ?? 0 })
          }
          onScroll={alignUnderline}
          // Captured, because Enter on a suggestion has already chosen it when the event bubbles.
          onKeyDownCapture={({ key, nativeEvent }) => {
            const choosing = listShown && box.getState().activeId;
            // Enter also confirms a word in a Chinese input method.
            if (key === 'Enter' && !choosing && !nativeEvent.isComposing) search(text);
          }}
        />
        {mistake && (
          <div ref={underline} className="underline mono" aria-hidden>
            {text.slice(0, mistake.position)}
            <u>{text.slice(mistake.position, mistake.position + mistake.length) || ' '}</u>
            {text.slice(mistake.position + mistake.length)}
          </div>
        )}
        <div className="inside">
          {text !== '' && (
            <IconButton label={words.clear} icon={X} look="quiet small" onClick={() => search('')} />
          )}
          <SyntaxHelp />
        </div>
      </div>
      {hasChoices && (
        <ComboboxPopover
          store={box}
          className="popover suggestions"
          aria-label={words.suggestions}
          gutter={4}
          unmountOnHide
        >
          {recalled.map((earlier) => (
            <ComboboxItem key={earlier} className="option" onClick={() => search(earlier)}>
              <History />
              <code className="clip">{earlier}</code>
            </ComboboxItem>
          ))}
          {slot &&
            suggestions.map(({ kind, label, insert, count }) => (
              <ComboboxItem
                key={`${kind} ${label}`}
                className="option"
                onClick={() => {
                  setDraft({ of: query, ...completed(text, slot, insert), completed: true });
                  box.setActiveId(null);
                  if (kind === 'value') box.hide();
                }}
              >
                {kind === 'field' ? <Tag /> : <Equal />}
                <code className="clip">{label}</code>
                {count !== undefined && <span className="muted number push">{formatCount(count)}</span>}
              </ComboboxItem>
            ))}
        </ComboboxPopover>
      )}
      {mistake && (
        <p className="row mistake" role="alert">
          <span id={mistakeId} className="breakable">
            {words.mistake(mistake)}
          </span>
          <button className="button small" onClick={searchAsText}>
            {words.searchAsText}
          </button>
        </p>
      )}
    </div>
  );
}
