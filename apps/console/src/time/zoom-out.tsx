import { ZoomOut as Icon } from 'lucide-react';
import { changeParams } from '../navigation/address.js';
import type { Span } from './durations.js';
import { serverNow } from './server-clock.js';
import { zoomedOut } from './time-range.js';
import { useTimeWords } from './words.js';

export function ZoomOut({ span }: { span: Span }) {
  const { zoomOut } = useTimeWords();
  return (
    <button
      className="button"
      aria-label={zoomOut}
      title={zoomOut}
      onClick={() => changeParams(zoomedOut(span, serverNow()))}
    >
      <Icon />
    </button>
  );
}
