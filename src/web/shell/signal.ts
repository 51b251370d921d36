interface Signal {
  announce(): void;
  /** For `useSyncExternalStore`. */
  subscribe(listener: () => void): () => void;
}

/** Tells components that some state which is kept outside them has changed. */
export function signal(): Signal {
  const listeners = new Set<() => void>();
  return {
    announce() {
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
