import { Checkbox } from '../controls/index.js';
import { words } from './words.js';

interface Props {
  taken: boolean;
  onChange: (taken: boolean) => void;
}

/** For the dialog that removes a project, whose log lines would stay. */
export function PurgeOffer({ taken, onChange }: Props) {
  return (
    <Checkbox checked={taken} onChange={onChange}>
      {words.offer}
    </Checkbox>
  );
}
