import { useVirtualizer } from '@tanstack/react-virtual';
import { ArrowDown, LoaderCircle } from 'lucide-react';
import { useCallback, useEffect, useLayoutEffect, useRef, useState, type PropsWithChildren } from 'react';
import { Button, moveAmongRows } from '../controls/index.js';
import { toggled } from '../navigation/address.js';
import { ColumnHead, useColumnWidths } from './column-head.js';
import { LogFeed, type FeedState } from './log-feed.js';
import { GapRow, LineRow, type Layout } from './log-row.js';
import type { LogRow } from './log-rows.js';
import { words } from './words.js';

/** As `--log-row` in tokens.css. A row of the estimated height leaves no measurement behind, which keeps memory flat. */
const rowHeight = () => (innerWidth < 720 ? 42 : 24);
const HEAD_HEIGHT = 40;
/** Pixels from the bottom within which the list counts as scrolled to its end. */
const AT_THE_END = 8;
/** Pixels from either end within which the next page is read. */
const LOAD_WITHIN = 600;

type Props = PropsWithChildren<FeedState & Layout & { feed: LogFeed }>;

/** Oldest at the top. It follows the newest line until the viewer scrolls away or opens a line. */
export function LogList({ feed, showProject, columns = [], children, ...state }: Props) {
  const { rows, paused, detached, waiting, older, loading, loaded, failure } = state;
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
  const total = list.getTotalSize();
  const viewport = list.scrollRect?.height ?? 0;
  const offset = list.scrollOffset ?? 0;
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    if (!paused) element.scrollTop = element.scrollHeight;
    // Rows that leave at the top move the list up. A scroll down in the same frame must still count as one.
    lastTop.current = paused ? Math.min(lastTop.current, element.scrollTop) : element.scrollTop;
  }, [paused, rows, total, viewport]);

  const wantsOlder = older === 'more' && offset < LOAD_WITHIN && (paused || total < viewport);
  const wantsNewer = detached && total - offset - viewport < LOAD_WITHIN;
  useEffect(() => {
    if (loading || failure) return;
    if (wantsOlder) void feed.loadOlder();
    else if (wantsNewer) void feed.loadNewer();
  }, [feed, wantsOlder, wantsNewer, loading, failure]);

  const onScroll = ({ scrollTop, scrollHeight, clientHeight }: Element) => {
    const atTheEnd = scrollHeight - scrollTop - clientHeight < AT_THE_END;
    if (!atTheEnd && scrollTop < lastTop.current) feed.pause();
    else if (atTheEnd && scrollTop > lastTop.current && !detached && opened.length === 0) feed.resume();
    lastTop.current = scrollTop;
  };
  const onToggle = useCallback(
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
  const loadOlder = () => {
    if (rows.length > 0) feed.pause();
    void feed.loadOlder();
  };

  const items = list.getVirtualItems().map((item) => ({ ...item, row: rows[item.index] as LogRow }));
  const widths = useColumnWidths(
    columns,
    items.flatMap(({ row }) => ('line' in row ? row.line : [])),
  );
  const draw = ({ key, ...row }: LogRow) =>
    'gap' in row ? (
      <GapRow {...row.gap} />
    ) : (
      <LineRow
        line={row.line}
        rowKey={key}
        open={opened.includes(key)}
        {...{ showProject, columns, onToggle }}
      />
    );
  const olderLabel = older === 'unfinished' ? words.searchOn : words.older;
  const newestLabel = waiting > 0 ? words.newLines(waiting) : words.toNewest;
  return (
    <div className="log-list" style={widths}>
      {columns.length > 0 && <ColumnHead columns={columns} showProject={showProject} />}
      <div
        ref={scroller}
        className="scrolling"
        role="group"
        aria-label={words.list}
        tabIndex={0}
        onScroll={(event) => onScroll(event.currentTarget)}
        onKeyDownCapture={({ key }) => key.startsWith('Arrow') && feed.pause()}
        onKeyDown={moveAmongRows}
      >
        <div className="virtual" style={{ height: total }}>
          <div className="line centred muted small" style={{ height: HEAD_HEIGHT }}>
            {loading && <LoaderCircle className="spin" />}
            {older === 'none' && rows.length > 0 && words.beginning}
            {older !== 'none' && loaded && !loading && (
              <Button look="small" label={olderLabel} onClick={loadOlder} />
            )}
          </div>
          {items.map(({ key, index, start, row }) => (
            <div key={key} ref={list.measureElement} data-index={index} style={{ top: start }}>
              {draw(row)}
            </div>
          ))}
        </div>
        {children}
      </div>
      {(detached || (paused && state.tail !== 'off')) && (
        <Button look="primary to-newest" icon={ArrowDown} label={newestLabel} onClick={toNewest} />
      )}
    </div>
  );
}
