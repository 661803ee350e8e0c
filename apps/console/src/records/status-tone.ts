import type { Tone } from '../controls/badge.js';

/** A status is the producer's own text, so only the usual words get a colour. */
export function statusTone(status: string): Tone {
  if (/^(succe|ok$|true$|2\d\d$|成功)/i.test(status)) return 'good';
  return /^(fail|err|denied|false$|[45]\d\d$|失败|错误)/i.test(status) ? 'bad' : 'plain';
}
