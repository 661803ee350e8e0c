import { commandLine, commandSpan, deliveriesOf, shownPhase, type Command } from '@bls/protocol';
import { Link } from 'wouter';
import type { Plot } from '../charts/time-plot.js';
import { PHASE_LOOKS } from '../commands/phase-badge.js';
import { words as commandWords } from '../commands/words.js';
import { changedAddress } from '../navigation/address.js';
import { format } from '../time/index.js';
import { Lane } from './lane.js';
import { words } from './words.js';

const ROWS = 3;
const ROW_HEIGHT = 26;
const WIDEST_FLAG = 200;

interface Flag {
  command: Command;
  at: number;
  /** Absent when there is no room for the flag, and only its marker is drawn. */
  place?: { row: number; left: number; width: number };
}

/** Places the newest commands first. A flag near the right edge points left. */
function arrange(commands: Command[], { x, span, width: plotWidth }: Plot): Flag[] {
  const taken = Array.from({ length: ROWS }, () => Infinity);
  return commands
    .flatMap((command) => {
      const { from, to } = commandSpan(command);
      if (to < span.from || from > span.to) return [];
      // A rollout that began before the view is drawn at its first delivery in the view, else at the edge.
      const at =
        from >= span.from
          ? from
          : (deliveriesOf(command).find(({ at }) => at >= span.from && at <= span.to)?.at ?? span.from);
      return { command, at };
    })
    .sort((a, b) => b.at - a.at)
    .map(({ command, at }) => {
      const width = Math.min(WIDEST_FLAG, plotWidth / 2, 34 + 7 * commandLine(command).length);
      const left = x(at) + width > plotWidth ? x(at) - width + 1 : x(at);
      const row = taken.findIndex((edge) => left + width + 4 <= edge);
      if (row < 0) return { command, at };
      taken[row] = left;
      return { command, at, place: { row, left, width } };
    });
}

interface Props {
  plot: Plot;
  commands: Command[];
  blank: string | false;
  /** Whether the commander has just answered in full. */
  current: boolean;
}

export function CommandLane({ plot, commands, blank, current }: Props) {
  const flags = arrange(commands, plot);
  const rows = 1 + Math.max(0, ...flags.map(({ place }) => place?.row ?? 0));
  return (
    <Lane
      kind="commands"
      name={words.commands}
      height={rows * ROW_HEIGHT + 6}
      blank={blank || (current && flags.length === 0 && words.noCommands)}
    >
      <div className="plot-area flags">
        {flags.map(({ command, at, place }) => {
          const phase = shownPhase(command);
          const { icon: Icon, tone } = PHASE_LOOKS[phase];
          const top = 4 + (place?.row ?? rows - 0.4) * ROW_HEIGHT;
          const label = `${commandLine(command)} · ${commandWords[phase]} · ${format.short(commandSpan(command).from)}`;
          return (
            <span key={command.commandId}>
              <i className="command-marker" style={{ left: plot.x(at), top }} />
              {place && (
                <Link
                  className="flag"
                  href={changedAddress({ id: command.commandId })}
                  style={{ left: place.left, width: place.width, top }}
                  title={label}
                  aria-label={label}
                >
                  <Icon className="toned" data-tone={tone} />
                  <span className="clip">{commandLine(command)}</span>
                </Link>
              )}
            </span>
          );
        })}
      </div>
    </Lane>
  );
}
