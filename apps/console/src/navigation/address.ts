import { useMemo } from 'react';
// wouter's other `useSearch` decodes the text once more, which would change a name that holds a `%`.
import { navigate, useSearch } from 'wouter/use-browser-location';

type Value = string | number | boolean | null | undefined;
export type Query = Record<string, Value | readonly Value[]>;

/** A path with its query. Absent and empty values are left out; a list repeats its name. */
export function address(path: string, query: object = {}): string {
  const search = withChanges(new URLSearchParams(), query as Query);
  return search ? `${path}?${search}` : path;
}

function withChanges(params: URLSearchParams, changes: Query): string {
  for (const [name, values] of Object.entries(changes)) {
    params.delete(name);
    for (const value of [values].flat())
      if (value != null && value !== '') params.append(name, String(value));
  }
  // A colon is legal in a query, and times read better with it.
  return params.toString().replaceAll('%3A', ':');
}

/** What the page shows lives in its address, so that the address can be sent to a colleague. */
export function useParams(): URLSearchParams {
  const search = useSearch();
  return useMemo(() => new URLSearchParams(search), [search]);
}

export function changedAddress(changes: object): string {
  const search = withChanges(new URLSearchParams(location.search), changes as Query);
  return location.pathname + (search && `?${search}`);
}

export function changeParams(changes: object, { replace = false } = {}): void {
  navigate(changedAddress(changes), { replace });
}

/** The values of a repeating parameter that are among `known`, in any letter case. */
export function choicesIn<Choice extends string>(
  params: URLSearchParams,
  name: string,
  known: readonly Choice[],
): Choice[] {
  const written = params.getAll(name).flatMap((value) => value.toLowerCase().split(','));
  return known.filter((choice) => written.includes(choice));
}

export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
