// Requests that are no part of play. They skip the outbox, and so need the server now.
import { useEffect, useState } from 'preact/compat';
import { faultText } from '../shell/notices.tsx';
import { useTable } from '../shell/table.ts';
import type { Club } from './shared-session.ts';

/** Sends a request, guarded against a second tap like any command. Resolves to whether it worked. */
export function useAsking({ sync }: Club): (method: string, path: string, body?: object) => Promise<boolean> {
  const { run } = useTable();
  return (...request) => run(async () => void (await sync.ask(...request)));
}

/** What the server says to one request, which is made once. */
export function useReply<T>(request: () => Promise<T>): { reply?: T; fault?: string } {
  const [outcome, setOutcome] = useState<{ reply?: T; fault?: string }>({});
  const [once] = useState(() => request);
  useEffect(() => {
    once().then(
      (reply) => setOutcome({ reply }),
      (error) => setOutcome({ fault: faultText(error) }),
    );
  }, [once]);
  return outcome;
}
