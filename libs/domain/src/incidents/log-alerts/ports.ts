import type { Command, LogAlertRule, LogMeasure, LogMeasureSeries } from '@bls/protocol';
import type { Millis } from '../../time/index.js';
import type { TimelineSources } from '../timeline/ports.js';

/** What the config file asks for. */
export interface LogAlertPolicy {
  every: Millis;
  of(projectName: string): { rules: readonly LogAlertRule[]; onNewError: boolean };
  /** The projects whose own entries ask for an alert, and whether a `match` entry does. */
  configured(): { names: string[]; byPattern: boolean };
}

/** A call that gets no good answer throws a `Refusal`. */
export interface LogAlertSources extends Pick<TimelineSources, 'newErrors'> {
  measure(project: string, rule: LogAlertRule): Promise<LogMeasure>;
  measurePast(project: string, rule: LogAlertRule): Promise<LogMeasureSeries>;
  /** The message of the newest line that matches. */
  newestMessage(project: string, query: string): Promise<string | undefined>;
  /** Whether any stored line matches. Undefined when not every line could be read. */
  hasLine(project: string, query: string): Promise<boolean | undefined>;
  /** The newest commands that wait for a person. */
  waitingCommands(phase: 'pending_approval' | 'halted'): Promise<Command[]>;
}
