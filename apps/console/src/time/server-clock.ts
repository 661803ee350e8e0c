import { useEffect, useState } from 'react';

/** Below this, a difference is the network's delay and not a wrong clock. */
const TOLERANCE = 2000;

let offset = 0;

/** A laptop's clock can be minutes off, so "now" is taken from the services. */
export function setServerTime(now: number): void {
  const measured = now - Date.now();
  if (Math.abs(measured - offset) > TOLERANCE) offset = measured;
}

export function serverNow(): number {
  return Date.now() + offset;
}

export function useNow(every: number): number {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => document.hidden || setNow(serverNow()), every);
    return () => clearInterval(timer);
  }, [every]);
  return now;
}
