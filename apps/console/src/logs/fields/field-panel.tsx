import { PanelLeft } from 'lucide-react';
import { useState } from 'react';
import { Modal } from '../../controls/index.js';
import { useMediaQuery } from '../../preferences/preferences.js';
import { storedValue, useStored } from '../../preferences/stored-value.js';
import type { Search } from '../search/search.js';
import { FieldList } from './field-list.js';
import { words } from './words.js';

const sidebarHidden = storedValue('fields-hidden');

function useSidebar() {
  const fits = useMediaQuery('(width >= 900px)');
  return { fits, hidden: useStored(sidebarHidden) !== null };
}

export function FieldSidebar({ search }: { search: Search }) {
  const { fits, hidden } = useSidebar();
  if (!fits || hidden) return null;
  return (
    <aside className="panel field-sidebar" aria-label={words.fields}>
      <FieldList search={search} />
    </aside>
  );
}

/** Shows or hides the sidebar. On a narrow screen it opens the fields as a drawer, which a choice closes. */
export function FieldsButton({ search }: { search: Search }) {
  const { fits, hidden } = useSidebar();
  const [openedFor, setOpenedFor] = useState<Search>();
  const inDrawer = !fits && openedFor === search;
  return (
    <>
      <button
        className="button quiet"
        aria-expanded={fits ? !hidden : inDrawer}
        onClick={() => (fits ? sidebarHidden.set(hidden ? null : 'yes') : setOpenedFor(search))}
      >
        <PanelLeft />
        {words.fields}
      </button>
      {inDrawer && (
        <Modal shape="drawer" title={words.fields} onClose={() => setOpenedFor(undefined)}>
          <FieldList search={search} />
        </Modal>
      )}
    </>
  );
}
