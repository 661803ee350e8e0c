import { Popover, PopoverDisclosure, PopoverProvider } from '@ariakit/react';
import { CircleHelp } from 'lucide-react';
import { Facts } from '../../controls/index.js';
import { words } from './words.js';

const EXAMPLES = [
  ['timeout "pool closed"', 'helpText'],
  ['pod:web-1 -status:200', 'helpField'],
  ['(a OR b) NOT c', 'helpOperators'],
  ['status:(502 OR 504)', 'helpEither'],
  ['pod:=web-1', 'helpExact'],
  ['status:>=500 took:>1.5s', 'helpNumber'],
  ['path:/api/* userId:*', 'helpWildcard'],
  ['/time(d )?out/', 'helpPattern'],
] as const;

export function SyntaxHelp() {
  return (
    <PopoverProvider placement="bottom-end">
      <PopoverDisclosure className="button quiet small" aria-label={words.syntax} title={words.syntax}>
        <CircleHelp />
      </PopoverDisclosure>
      <Popover className="popover padded" aria-label={words.syntax} gutter={8} portal unmountOnHide>
        <Facts facts={EXAMPLES.map(([example, meaning]) => [<code>{example}</code>, words[meaning]])} />
      </Popover>
    </PopoverProvider>
  );
}
