/** Runs `work` with a signal that Ctrl-C aborts. A second Ctrl-C ends the process. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const controller = new AbortController();
  let first = 0;
  const stop = (): void => {
    // npm and tsx pass on a signal that the terminal has already sent, so only a later one means "now".
    if (controller.signal.aborted && Date.now() - first > 1000) process.exit(130);
    first ||= Date.now();
    controller.abort();
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  try {
    return await work(controller.signal);
  } finally {
    if (!controller.signal.aborted) process.off('SIGINT', stop).off('SIGTERM', stop);
  }
}
