import { MAX_GROUP_FIELDS, MAX_STATS } from '@bls/protocol';
import { Plus } from 'lucide-react';
import { Chip, Picker } from '../../controls/index.js';
import { changeParams, toggled } from '../../navigation/address.js';
import { usefulFirst } from '../fields/field-order.js';
import { useFields } from '../search/reads.js';
import type { Search } from '../search/search.js';
import { statChoices } from './groups.js';
import { words } from './words.js';

export function GroupingControls({ search }: { search: Search }) {
  const fields = usefulFirst(useFields(search).data?.fields ?? []);
  const { view, by, stats } = search;
  return (
    <div className="row grouping">
      <Choices
        label={words.groupBy}
        add={words.addField}
        options={[...new Set([...fields.map(({ name }) => name), 'level', 'project'])]}
        chosen={by}
        limits={[0, MAX_GROUP_FIELDS]}
        onChange={(chosen) => changeParams({ view, by: chosen })}
      />
      <Choices
        label={words.stats}
        add={words.addStat}
        options={statChoices(fields)}
        chosen={stats}
        limits={[1, MAX_STATS]}
        // The stat that was just added is the one that the viewer wants ordered and charted.
        onChange={(chosen) =>
          changeParams({ view, stat: chosen.length > stats.length ? [chosen.at(-1), ...stats] : chosen })
        }
      />
    </div>
  );
}

interface Props {
  label: string;
  add: string;
  options: string[];
  chosen: string[];
  limits: [least: number, most: number];
  onChange: (chosen: string[]) => void;
}

function Choices({ label, add, options, chosen, limits: [least, most], onChange }: Props) {
  return (
    <div className="row" role="group" aria-label={label}>
      <span className="muted">{label}</span>
      {chosen.map((name) => (
        <Chip
          key={name}
          value={name}
          removeLabel={words.remove(name)}
          onRemove={chosen.length > least ? () => onChange(toggled(chosen, name)) : undefined}
        />
      ))}
      {chosen.length < most && (
        <Picker
          free
          label={add}
          icon={Plus}
          placeholder={add}
          options={options.filter((option) => !chosen.includes(option))}
          chosen={[]}
          onChange={(added) => onChange([...new Set([...chosen, ...added])])}
        />
      )}
    </div>
  );
}
