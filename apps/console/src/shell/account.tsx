import { Popover, PopoverDisclosure, PopoverProvider } from '@ariakit/react';
import { CircleUser, LogOut } from 'lucide-react';
import { Badge } from '../controls/index.js';
import { useStored } from '../preferences/stored-value.js';
import { useIdentity } from '../session/identity.js';
import { token } from '../session/token.js';
import { words } from './words.js';

export function Account() {
  const { name, grants } = useIdentity();
  const bearer = useStored(token);
  return (
    <PopoverProvider placement="bottom-end">
      <PopoverDisclosure className="button quiet account" aria-label={words.account(name)}>
        <CircleUser />
        <span className="clip wide-only">{name}</span>
      </PopoverDisclosure>
      <Popover className="popover padded" gutter={4} aria-label={words.account(name)} portal unmountOnHide>
        <strong className="breakable">{name}</strong>
        {grants.map(({ role, projects }, index) => (
          <p key={index} className="row">
            <Badge tone="busy">{words[role === 'admin' ? 'adminRole' : role]}</Badge>
            {projects.includes('*') ? words.everyProject : projects.join(', ')}
          </p>
        ))}
        {bearer ? (
          <button className="button" onClick={() => token.set(null)}>
            <LogOut />
            {words.signOut}
          </button>
        ) : (
          <p className="muted">{words.viaProxy}</p>
        )}
      </Popover>
    </PopoverProvider>
  );
}
