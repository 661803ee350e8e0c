import { commandLine, type TimelineChange } from '@bls/protocol';
import { Rocket, SquareTerminal } from 'lucide-react';
import { Link } from 'wouter';
import type { Plot } from '../charts/time-plot.js';
import { changedAddress } from '../navigation/address.js';
import { format } from '../time/index.js';
import { words } from './words.js';
import './change-marks.css';

/** A mark closer than this to the next one is only a line, so that no link covers another. */
const MARK_WIDTH = 24;

/** Deploys and commands as lines across a chart. `changes` is oldest first. */
export function ChangeMarks({ plot, changes }: { plot: Plot; changes: TimelineChange[] }) {
  const shown = changes.filter(({ at }) => at >= plot.span.from && at <= plot.span.to);
  return (
    <div className="plot-area change-marks">
      {shown.map((change, index) => {
        const left = plot.x(change.at);
        const hasRoom =
          plot.x(shown[index + 1]?.at ?? Infinity) - left >= MARK_WIDTH || index === shown.length - 1;
        const name = change.kind === 'deploy' ? words.newVersion(change.version) : commandLine(change);
        const label = `${name} · ${format.short(change.at)}`;
        return (
          <span key={index} className="change-mark" data-kind={change.kind} style={{ left }}>
            {hasRoom &&
              (change.kind === 'deploy' ? (
                <span role="img" title={label} aria-label={label}>
                  <Rocket />
                </span>
              ) : (
                <Link href={changedAddress({ id: change.commandId })} title={label} aria-label={label}>
                  <SquareTerminal />
                </Link>
              ))}
          </span>
        );
      })}
    </div>
  );
}
