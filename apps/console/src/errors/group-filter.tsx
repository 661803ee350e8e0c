import { FilterChip } from '../controls/index.js';
import { words } from './words.js';

/** Says that the view holds one error group only, and offers to widen it. */
export function GroupFilter({ id, widen }: { id?: string; widen: 'showAllLines' | 'showAllGroups' }) {
  if (!id) return null;
  return <FilterChip param="errorGroup" value={id} label={words.oneGroup} removeLabel={words[widen]} />;
}
