import { useVirtualizer } from '@tanstack/react-virtual';
import { useCallback, useRef } from 'react';
import { moveAmongRows } from '../controls/index.js';
import type { ListedProject } from './project-list.js';
import { ProjectRow } from './project-row.js';
import { words } from './words.js';
import './projects.css';

const COLUMNS = ['status', 'project', 'instances', 'lastHeartbeat', 'uptime', 'errors'] as const;

export function ProjectTable({ projects }: { projects: ListedProject[] }) {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: projects.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => projects[index]?.projectName ?? index, [projects]),
    estimateSize: () => 42,
    overscan: 6,
  });
  return (
    <div
      className="panel project-table"
      role="table"
      aria-label={words.projects}
      aria-rowcount={projects.length + 1}
    >
      <div role="row" className="heading" aria-rowindex={1}>
        {COLUMNS.map((title) => (
          <small key={title} role="columnheader">
            {words[title]}
          </small>
        ))}
      </div>
      <div ref={scroller} role="rowgroup" onKeyDown={moveAmongRows}>
        <div role="presentation" className="virtual" style={{ height: rows.getTotalSize() }}>
          {rows.getVirtualItems().map(({ key, index, start }) => (
            <div
              key={key}
              ref={rows.measureElement}
              data-index={index}
              role="row"
              aria-rowindex={index + 2}
              style={{ top: start }}
            >
              <ProjectRow project={projects[index] as ListedProject} />
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
