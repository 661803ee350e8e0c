const SIGNALS = ['SIGTERM', 'SIGINT'] as const;

export interface Leaver {
  handlesSignals: boolean;
  sayGoodbye(): Promise<void>;
  close(): Promise<void>;
}

/** One set of listeners serves every producer, so that ours can be told from the host's own. */
const leavers = new Set<Leaver>();

/** Returns the function that stops the watching. */
export function watchHostExit(leaver: Leaver): () => void {
  leavers.add(leaver);
  updateListeners();
  return () => {
    leavers.delete(leaver);
    updateListeners();
  };
}

let signalled = false;

function updateListeners(): void {
  process.off('beforeExit', onIdle);
  if (leavers.size > 0) process.on('beforeExit', onIdle);

  const wanted = !signalled && [...leavers].some(({ handlesSignals }) => handlesSignals);
  for (const signal of SIGNALS) {
    process.off(signal, onSignal);
    // First in line, while the host's one-time listeners can still be counted.
    if (wanted) process.prependListener(signal, onSignal);
  }
}

function onIdle(): void {
  for (const leaver of leavers) void leaver.close();
}

/** A host with its own listener decides when it ends, and may log until then. Any other dies of the signal. */
function onSignal(signal: NodeJS.Signals): void {
  signalled = true;
  updateListeners();
  const leaving = [...leavers].filter(({ handlesSignals }) => handlesSignals);
  if (process.listenerCount(signal) > 0) {
    for (const leaver of leaving) void leaver.sayGoodbye();
    return;
  }
  // A terminal and a parent such as npm often both pass on one Ctrl-C.
  const ignore = () => {};
  for (const repeated of SIGNALS) process.on(repeated, ignore);
  void Promise.all(leaving.map((leaver) => leaver.close())).then(() => {
    for (const repeated of SIGNALS) process.off(repeated, ignore);
    process.kill(process.pid, signal);
  });
}
