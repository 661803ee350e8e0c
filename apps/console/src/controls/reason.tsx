import { explain, type Explained } from '@bls/protocol';
import { language } from '../preferences/language.js';

/** A reason in the viewer's language. One with no code quotes another program, in English. */
export function Reason(explained: Explained) {
  return <span lang={explained.why ? undefined : 'en'}>{explain(explained, language())}</span>;
}
