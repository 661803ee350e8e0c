import { commandLine, commandSpan, deliveriesOf, shownPhase, type Command } from '@bls/protocol';
import { use } from 'react';
import { Link } from 'wouter';
import { PlotContext, type Plot } from '../charts/index.js';
import { PHASE_LOOKS } from '../commands/phase-badge.js';
import { words as commandWords } from '../commands/words.js';
import { dotted } from '../controls/index.js';
import { changedAddress } from '../navigation/address.js';
import { format } from '../time/index.js';
import { blankFor, Lane } from './lanes.js';
import type { TimelineData } from './timeline-data.js';
import { words } from './words.js';

const ROWS = 3;
const ROW_HEIGHT = 26;
const WIDEST_FLAG = 200;

/** Places the newest commands first. A flag near the right edge points left, and one with no room has row -1. */
function arrange(commands: Command[], { x, span, width: plotWidth }: Plot) {
  const taken = Array.from({ length: ROWS }, () => Infinity);
  return commands
    .flatMap((command) => {
      const { from, to } = commandSpan(command);
      if (to < span.from || from > span.to) return [];
      // A rollout that began before the view is drawn at its first delivery in the view, else at the edge.
      const inView = deliveriesOf(command).find(({ at }) => at >= span.from && at <= span.to);
      return { command, at: inView?.at ?? Math.max(from, span.from) };
    })
    .sort((a, b) => b.at - a.at)
    .map(({ command, at }) => {
      const width = Math.min(WIDEST_FLAG, plotWidth / 2, 34 + 7 * commandLine(command).length);
      const left = x(at) + width > plotWidth ? x(at) - width + 1 : x(at);
      const row = taken.findIndex((edge) => left + width + 4 <= edge);
      if (row >= 0) taken[row] = left;
      return { command, marker: x(at), row, left, width };
    });
}

export function CommandLane({ audit, commands }: TimelineData) {
  const flags = arrange(commands, use(PlotContext));
  const rows = 1 + Math.max(0, ...flags.map(({ row }) => row));
  const none = audit.current && !audit.data?.truncated && flags.length === 0 && words.noCommands;
  const draw = ({ command, marker, row, left, width }: (typeof flags)[number]) => {
    const phase = shownPhase(command);
    const id = command.commandId;
    const { icon: Icon, tone } = PHASE_LOOKS[phase];
    const top = 4 + (row < 0 ? rows - 0.4 : row) * ROW_HEIGHT;
    const label = dotted(commandLine(command), commandWords[phase], format.short(commandSpan(command).from));
    const flag = {
      className: 'line card flag',
      style: { left, width, top },
      title: label,
      'aria-label': label,
    };
    return (
      <span key={id} data-tone="command">
        <i className="marker" style={{ left: marker, top }} />
        {row >= 0 && (
          <Link href={changedAddress({ id })} {...flag}>
            <Icon className="toned" data-tone={tone} />
            <span className="clip">{commandLine(command)}</span>
          </Link>
        )}
      </span>
    );
  };
  return (
    <>
      <Lane
        kind="commands"
        name={words.commands}
        height={rows * ROW_HEIGHT + 6}
        blank={blankFor(audit) || none}
      />
      <div className="plot-area marks">{flags.map(draw)}</div>
    </>
  );
}
