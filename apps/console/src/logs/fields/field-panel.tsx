import { PanelLeft } from 'lucide-react';
import { useState } from 'react';
import { Button, Modal } from '../../controls/index.js';
import { storedValue, useStored } from '../../preferences/stored-value.js';
import { useMediaQuery } from '../../preferences/theme.js';
import type { Search } from '../search/search.js';
import { FieldList } from './field-list.js';
import { words } from './words.js';
import './fields.css';

const sidebarHidden = storedValue('fields-hidden');

/** The sidebar, and the button that shows or hides it. On a narrow screen it is a drawer, which a choice closes. */
export function useFieldPanel(search: Search) {
  const fits = useMediaQuery('(width >= 900px)');
  const hidden = useStored(sidebarHidden);
  const [openedFor, setOpenedFor] = useState<Search>();
  const open = fits ? !hidden : openedFor === search;
  const toggle = () => (fits ? sidebarHidden.set(hidden ? null : 'yes') : setOpenedFor(search));
  const panel = fits ? (
    <aside className="panel field-sidebar" aria-label={words.fields}>
      <FieldList {...search} />
    </aside>
  ) : (
    <Modal shape="drawer" title={words.fields} onClose={() => setOpenedFor(undefined)}>
      <FieldList {...search} />
    </Modal>
  );
  const button = (
    <Button look="quiet" icon={PanelLeft} label={words.fields} aria-expanded={open} onClick={toggle} />
  );
  return [open && panel, button];
}
