import { Combobox, useComboboxStore } from '@ariakit/react';
import { formatCount, parseQuery, type QueryMistake } from '@bls/protocol';
import { CircleHelp, Equal, History, Search, Tag, X } from 'lucide-react';
import { useEffect, useLayoutEffect, useRef, useState, type SyntheticEvent } from 'react';
import {
  Button,
  Facts,
  IconButton,
  isEnter,
  Offers,
  Popup,
  VERBATIM,
  type Offer,
} from '../../controls/index.js';
import { changeParams } from '../../navigation/address.js';
import { completed, slotAt, type Slot } from './completions.js';
import { asPlainSearch } from './query-text.js';
import { useRecentSearches } from './saved-searches.js';
import type { Selection } from './search.js';
import { useSuggestions, type Suggestion } from './suggestions.js';
import { words } from './words.js';
import './search.css';

/** A half-typed query is nearly always wrong, so a mistake is shown only after this pause, or on Enter. */
const SHOW_MISTAKE_AFTER = 900;

const EXAMPLES = [
  ['timeout "pool closed"', 'helpText'],
  ['pod:web-1 -status:200', 'helpField'],
  ['(a OR b) NOT c', 'helpOperators'],
  ['status:(502 OR 504)', 'helpEither'],
  ['pod:=web-1', 'helpExact'],
  ['status:>=500 took:>1.5s', 'helpNumber'],
  ['path:/api/* userId:*', 'helpWildcard'],
  ['/time(d )?out/', 'helpPattern'],
] as const;

/**
 * The search box. It completes fields and values, and underlines a mistake. The `/` key leads here.
 * `refused` is a mistake in the address's query that only the service can see, such as a bad pattern.
 */
export function QueryBox({ filter, range, refused }: Selection & { refused: QueryMistake | undefined }) {
  const recent = useRecentSearches();
  const { query } = filter;
  // Another query in the address replaces what was typed.
  const [draft, setDraft] = useState({ of: query, text: query, caret: query.length, completed: false });
  const type = (text: string, caret = text.length, completed = false) =>
    setDraft({ of: query, text, caret, completed });
  if (draft.of !== query) type(query);
  const { text, caret } = draft;
  const [checkedText, setCheckedText] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setCheckedText(text), SHOW_MISTAKE_AFTER);
    return () => clearTimeout(timer);
  }, [text]);

  const [open, setOpen] = useState(false);
  const box = useComboboxStore({ value: text, open, setOpen });
  const slot = open ? slotAt(text, caret) : null;
  const suggestions = useSuggestions({ filter, range }, slot);
  const recalled = text === '' ? recent.queries.slice(0, 5) : [];
  const listShown = open && recalled.length + suggestions.length > 0;
  const mistakeIsDue = text === query || (text === checkedText && !listShown);
  const mistake = mistakeIsDue
    ? (parseQuery(text).mistake ?? (text === query ? refused : undefined))
    : undefined;

  const input = useRef<HTMLInputElement>(null);
  const underline = useRef<HTMLDivElement>(null);
  const alignUnderline = () => void underline.current?.scrollTo(input.current?.scrollLeft ?? 0, 0);
  useLayoutEffect(() => {
    // After a completion in the middle of the text, the browser leaves the caret at the end.
    if (draft.completed) input.current?.setSelectionRange(caret, caret);
  }, [draft, caret]);
  useLayoutEffect(alignUnderline);

  const search = (wanted: string) => {
    box.hide();
    setCheckedText(wanted);
    if (parseQuery(wanted).mistake) return;
    type(wanted.trim());
    recent.remember(wanted.trim());
    changeParams({ query: wanted.trim() });
  };
  const searchAsText = () => {
    type('');
    box.hide();
    changeParams({ query: null, q: asPlainSearch(text) });
    input.current?.focus();
  };
  const offerOf = ({ kind, label, insert, count }: Suggestion): Offer => ({
    icon: kind === 'field' ? Tag : Equal,
    text: label,
    note: count === undefined ? '' : formatCount(count),
    onClick() {
      const whole = completed(text, slot as Slot, insert);
      type(whole.text, whole.caret, true);
      box.setActiveId(null);
      if (kind === 'value') box.hide();
    },
  });
  const again = (earlier: string): Offer => ({
    icon: History,
    text: earlier,
    onClick: () => search(earlier),
  });
  const offers = [...recalled.map(again), ...suggestions.map(offerOf)];
  const follow = ({ currentTarget }: SyntheticEvent<HTMLInputElement>) =>
    type(currentTarget.value, currentTarget.selectionStart ?? 0);

  return (
    <div className="stack tight query-box">
      <div className="search">
        <Search />
        <Combobox
          {...VERBATIM}
          ref={input}
          store={box}
          className="input mono"
          aria-label={words.search}
          aria-keyshortcuts="/"
          aria-expanded={listShown}
          aria-invalid={!!mistake}
          aria-description={mistake && words.mistake(mistake)}
          showOnChange={({ nativeEvent }) => (nativeEvent as InputEvent).inputType !== 'insertFromPaste'}
          placeholder={words.searchHint}
          enterKeyHint="search"
          onChange={follow}
          onSelect={follow}
          onScroll={alignUnderline}
          // Captured, because Enter on a suggestion has already chosen it when the event bubbles.
          onKeyDownCapture={(event) =>
            isEnter(event) && !(listShown && box.getState().activeId) && search(text)
          }
        />
        {mistake && (
          <div ref={underline} className="underline mono" data-tone="bad" aria-hidden>
            {text.slice(0, mistake.position)}
            <u>{text.slice(mistake.position, mistake.position + mistake.length) || ' '}</u>
            {text.slice(mistake.position + mistake.length)}
          </div>
        )}
        <div className="inside">
          {text !== '' && (
            <IconButton label={words.clear} icon={X} look="quiet small" onClick={() => search('')} />
          )}
          <Popup
            label={words.syntax}
            button={<IconButton label={words.syntax} icon={CircleHelp} look="quiet small" />}
          >
            <Facts facts={EXAMPLES.map(([example, meaning]) => [<code>{example}</code>, words[meaning]])} />
          </Popup>
        </div>
      </div>
      <Offers store={box} aria-label={words.suggestions} offers={offers} />
      {mistake && (
        <p className="row toned breakable" data-tone="bad" role="alert">
          {words.mistake(mistake)}
          <Button look="small" label={words.searchAsText} onClick={searchAsText} />
        </p>
      )}
    </div>
  );
}
