import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, LoaderCircle } from 'lucide-react';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { moveAmongRows } from '../controls/index.js';
import { toggled } from '../navigation/address.js';
import { ColumnHead, useColumnWidths } from './column-head.js';
import { LogFeed, type FeedState } from './log-feed.js';
import { GapRow, LineRow } from './log-row.js';
import { words } from './words.js';

/** As `--log-row` in tokens.css. A row of the estimated height leaves no measurement behind, which keeps memory flat. */
const rowHeight = () => (innerWidth < 720 ? 42 : 24);
const HEAD_HEIGHT = 40;
/** Pixels from the bottom within which the list counts as scrolled to its end. */
const AT_THE_END = 8;
/** Pixels from either end within which the next page is read. */
const LOAD_WITHIN = 600;

interface Props {
  feed: LogFeed;
  state: FeedState;
  showProject: boolean;
  columns: readonly string[];
  whenEmpty: ReactNode;
}

/** Oldest at the top. It follows the newest line until the viewer scrolls away or opens a line. */
export function LogList({ feed, state, showProject, columns, whenEmpty }: Props) {
  const { rows, paused, detached, waiting, older, loading, failure } = state;
  const scroller = useRef<HTMLDivElement>(null);
  const lastTop = useRef(0);
  const [opened, setOpened] = useState<string[]>([]);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    estimateSize: rowHeight,
    paddingStart: HEAD_HEIGHT,
    overscan: 8,
    anchorTo: 'end',
    scrollEndThreshold: -1,
  });
  const [total, viewport] = [list.getTotalSize(), list.scrollRect?.height];

  useLayoutEffect(() => {
    if (paused || !scroller.current) return;
    scroller.current.scrollTop = scroller.current.scrollHeight;
    lastTop.current = scroller.current.scrollTop;
  }, [paused, rows, total, viewport]);

  const offset = list.scrollOffset ?? 0;
  const wantsOlder = older === 'more' && offset < LOAD_WITHIN && (paused || total < (viewport ?? 0));
  const wantsNewer = detached && total - offset - (viewport ?? 0) < LOAD_WITHIN;
  useEffect(() => {
    if (loading || failure) return;
    if (wantsOlder) void feed.loadOlder();
    else if (wantsNewer) void feed.loadNewer();
  }, [feed, wantsOlder, wantsNewer, loading, failure]);

  const onScroll = ({
    currentTarget: { scrollTop, scrollHeight, clientHeight },
  }: {
    currentTarget: Element;
  }) => {
    const atTheEnd = scrollHeight - scrollTop - clientHeight < AT_THE_END;
    if (!atTheEnd && scrollTop < lastTop.current) feed.pause();
    else if (atTheEnd && scrollTop > lastTop.current && !detached && opened.length === 0) feed.resume();
    lastTop.current = scrollTop;
  };
  const toggle = useCallback(
    (key: string) => {
      feed.pause();
      setOpened((keys) => toggled(keys, key));
    },
    [feed],
  );
  const toNewest = () => {
    setOpened([]);
    feed.resume();
  };

  const items = list.getVirtualItems();
  const linesInView = items.flatMap(({ index }) => {
    const row = rows[index];
    return row && 'line' in row ? row.line : [];
  });
  const widths = useColumnWidths(columns, linesInView);

  return (
    <div className="log-list" style={widths}>
      <ColumnHead columns={columns} showProject={showProject} />
      <div
        ref={scroller}
        className="scroller"
        role="group"
        aria-label={words.lines}
        tabIndex={0}
        onScroll={onScroll}
        onKeyDown={(event) => {
          if (event.key.startsWith('Arrow')) feed.pause();
          moveAmongRows(event);
        }}
      >
        <div className="rows" style={{ height: total }}>
          <ListHead feed={feed} state={state} />
          {items.map(({ key, index, start }) => {
            const row = rows[index];
            return (
              <div key={key} ref={list.measureElement} data-index={index} style={{ top: start }}>
                {row && 'gap' in row && <GapRow gap={row.gap} />}
                {row && 'line' in row && (
                  <LineRow
                    line={row.line}
                    rowKey={row.key}
                    showProject={showProject}
                    columns={columns}
                    open={opened.includes(row.key)}
                    onToggle={toggle}
                  />
                )}
              </div>
            );
          })}
        </div>
        {rows.length === 0 && older === 'none' && whenEmpty}
      </div>
      {(paused || detached) && (state.tail !== 'off' || detached) && (
        <button className="button primary to-newest" onClick={toNewest}>
          <ArrowDown />
          {waiting > 0 ? words.newLines(waiting) : words.toNewest}
        </button>
      )}
    </div>
  );
}

function ListHead({ feed, state: { rows, older, loading, loaded } }: Pick<Props, 'feed' | 'state'>) {
  const load = () => {
    if (rows.length > 0) feed.pause();
    void feed.loadOlder();
  };
  return (
    <div className="head muted" style={{ height: HEAD_HEIGHT }}>
      {loading && <LoaderCircle className="spin" />}
      {older === 'none' && rows.length > 0 && words.beginning}
      {older !== 'none' && loaded && !loading && (
        <button className="button small" onClick={load}>
          {older === 'unfinished' ? words.searchOn : words.older}
        </button>
      )}
    </div>
  );
}
