import { words } from './words.js';
import { SquareTerminal } from 'lucide-react';
import { useState } from 'react';
import { useMay } from '../session/identity.js';
import { Composer } from './composer.js';

export function NewCommandButton({ project }: { project: string | undefined }) {
  const may = useMay();
  const [open, setOpen] = useState(false);
  if (!may('commands:send', project)) return null;
  return (
    <>
      <button className="button primary" onClick={() => setOpen(true)}>
        <SquareTerminal />
        {words.newCommand}
      </button>
      {open && (
        <Composer start={{ projectName: project ?? '', apiName: '' }} onClose={() => setOpen(false)} />
      )}
    </>
  );
}
