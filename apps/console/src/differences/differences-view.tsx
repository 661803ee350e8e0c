import { LOG_BASELINES } from '@bls/protocol';
import { Toggles } from '../controls/index.js';
import type { Selection } from '../logs/search/search.js';
import { changeParams, choicesIn, useParams } from '../navigation/address.js';
import { DifferenceList } from './difference-list.js';
import { words } from './words.js';

/** The Logs screen's "What is different?". A search that asks for nothing has no other lines, so it looks back. */
export function DifferencesView({ filter, range }: Selection) {
  const params = useParams();
  const asks = filter.q || filter.query || filter.errorGroup || filter.level.length > 0;
  const [against = asks ? 'rest' : 'before'] = choicesIn(params, 'against', LOG_BASELINES);
  return (
    <div className="differences-view panel-body stack">
      <div className="row">
        <span className="muted">{words.against}</span>
        <Toggles
          label={words.against}
          values={LOG_BASELINES}
          pressed={[against]}
          onPress={(one) => changeParams({ against: one })}
        >
          {(one) => words[one]}
        </Toggles>
      </div>
      {against === 'before' && !range.from ? (
        <p className="muted">{words.needsRange}</p>
      ) : (
        <DifferenceList selection={{ filter, range }} against={against} />
      )}
    </div>
  );
}
