import { fieldTerm, type LogGroup } from '@bls/protocol';
import { usefulFirst } from '../fields/field-order.js';
import { fitting, type Slot } from './completions.js';
import { useFields, useGroups } from './reads.js';
import type { Selection } from './search.js';

const MOST_VALUES = 200;

export interface Suggestion {
  kind: 'field' | 'value';
  label: string;
  /** The text that replaces the slot. */
  insert: string;
  /** Lines with this value, where they were all counted. */
  count?: number;
}

/** The fields or values for a slot. The query is left out of the question, or `pod:a OR pod:` would offer only `a`. */
export function useSuggestions({ filter, range }: Selection, slot: Slot | null): Suggestion[] {
  const everything = { filter: { ...filter, query: '' }, range };
  const field = slot?.field ?? '';
  const { fields = [] } = useFields(everything, slot !== null && !field).data ?? {};
  const { groups = [], unfinished } =
    useGroups(everything, { by: [field], limit: MOST_VALUES }, !!field).data ?? {};
  if (!slot) return [];
  const names = [...new Set([...usefulFirst(fields).map(({ name }) => name), 'level'])];
  const ofName = (label: string): Suggestion => ({
    kind: 'field',
    label,
    insert: fieldTerm(label, 'v').slice(0, -1),
  });
  const ofGroup = ({ key, values }: LogGroup): Suggestion | [] => {
    const label = Object.values(key)[0];
    const count = unfinished ? undefined : (values.count ?? 0);
    if (typeof label !== 'string' || label === slot.typed) return [];
    return { kind: 'value', label, insert: fieldTerm('f', label).slice('f:'.length), count };
  };
  return fitting(field ? groups.flatMap(ofGroup) : names.map(ofName), ({ label }) => label, slot.typed);
}
