import type { Span } from '@bls/protocol';
import { ZoomOut as Icon } from 'lucide-react';
import { IconButton } from '../controls/icon-button.js';
import { changeParams } from '../navigation/address.js';
import { serverNow } from './server-clock.js';
import { zoomedOut } from './time-range.js';
import { words } from './words.js';

export function ZoomOut({ span }: { span: Span }) {
  return (
    <IconButton
      label={words.zoomOut}
      icon={Icon}
      onClick={() => changeParams(zoomedOut(span, serverNow()))}
    />
  );
}
