import type { Span } from '@bls/protocol';
import { ZoomOut as Icon } from 'lucide-react';
import { changeParams } from '../navigation/address.js';
import { serverNow } from './server-clock.js';
import { zoomedOut } from './time-range.js';
import { words } from './words.js';

export function ZoomOut({ span }: { span: Span }) {
  return (
    <button
      className="button"
      aria-label={words.zoomOut}
      title={words.zoomOut}
      onClick={() => changeParams(zoomedOut(span, serverNow()))}
    >
      <Icon />
    </button>
  );
}
