import { readFileSync } from 'node:fs';

/** Linux reports CPU time in hundredths of a second. */
const MILLIS_PER_TICK = 10;

export interface Process {
  pid: number;
}

/** User and system time so far, of all threads. Name Redis beside a service: its share is ours. */
export function cpuMillis(...processes: Process[]): number {
  return sum(processes, 'stat', (stat) => {
    // The program's name comes first and may hold spaces.
    const [user, system] = stat
      .slice(stat.lastIndexOf(')') + 2)
      .split(' ')
      .slice(11, 13);
    return (Number(user) + Number(system)) * MILLIS_PER_TICK;
  });
}

export function residentBytes(...processes: Process[]): number {
  return sum(processes, 'status', (status) => Number(/^VmRSS:\s*(\d+)/m.exec(status)?.[1]) * 1024);
}

/** The most that was resident since the start. */
export function peakResidentBytes(...processes: Process[]): number {
  return sum(processes, 'status', (status) => Number(/^VmHWM:\s*(\d+)/m.exec(status)?.[1]) * 1024);
}

function sum(processes: Process[], file: string, read: (text: string) => number): number {
  return processes.reduce((total, { pid }) => total + read(readFileSync(`/proc/${pid}/${file}`, 'utf8')), 0);
}
