import { MAX_GROUP_FIELDS, MAX_STATS } from '@bls/protocol';
import { Plus } from 'lucide-react';
import { Chip, Picker } from '../../controls/index.js';
import { changeParams, toggled } from '../../navigation/address.js';
import { usefulFirst } from '../fields/field-order.js';
import { useFields } from '../search/reads.js';
import type { Search } from '../search/search.js';
import { statChoices } from './groups.js';
import { words } from './words.js';

export function GroupingControls(search: Search) {
  const { view, by, stats } = search;
  const fields = usefulFirst(useFields(search).data?.fields ?? []);
  const names = [...new Set([...fields.map(({ name }) => name), 'level', 'project'])];
  const chips = (param: string, chosen: string[], least: number) =>
    chosen.map((name) => {
      const remove =
        chosen.length > least ? () => changeParams({ view, [param]: toggled(chosen, name) }) : undefined;
      return <Chip key={name} value={name} removeLabel={words.remove(name)} onRemove={remove} />;
    });
  const adder = (label: string, options: string[], onChange: (added: string[]) => void) => (
    <Picker free label={label} icon={Plus} options={options} chosen={[]} onChange={onChange} />
  );
  const addField = (added: string[]) => changeParams({ view, by: [...by, ...added] });
  // The stat that was just added is the one that the viewer wants ordered and charted.
  const addStat = (added: string[]) => changeParams({ view, stat: [...added, ...stats] });
  const unused = (options: string[]) => options.filter((option) => ![...by, ...stats].includes(option));
  return (
    <div className="row grouping">
      <div className="row" role="group" aria-label={words.groupBy}>
        <span className="muted">{words.groupBy}</span>
        {chips('by', by, 0)}
        {by.length < MAX_GROUP_FIELDS && adder(words.addField, unused(names), addField)}
      </div>
      <div className="row" role="group" aria-label={words.stats}>
        <span className="muted">{words.stats}</span>
        {chips('stat', stats, 1)}
        {stats.length < MAX_STATS && adder(words.addStat, unused(statChoices(fields)), addStat)}
      </div>
    </div>
  );
}
