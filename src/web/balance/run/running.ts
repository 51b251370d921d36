// The studies under way. They belong to the page and not to a screen, so they run on while the player is elsewhere.
import { useEffect, useState, useSyncExternalStore } from 'preact/compat';
import type { Progress } from '../../../simulation/run/runner.ts';
import { faultText, notify } from '../../shell/notices.tsx';
import { go } from '../../shell/route.ts';
import { signal } from '../../shell/signal.ts';
import { endStudy, keepStudy, type Question, removeStudy, type Study } from '../../storage/studies.ts';
import { inWebWorkers } from './workers.ts';

/** The name of this file's chunk holds a hash of all the code that it runs. */
export const BUILD: string = import.meta.url.slice(import.meta.url.lastIndexOf('/'));

export interface Run {
  study: Study;
  /** Absent until the first trials are in. */
  progress?: Progress;
  isStopping: boolean;
  stop(): void;
}

/** `changes` counts those to what is stored. */
let now: { runs: readonly Run[]; changes: number } = { runs: [], changes: 0 };
const { announce, subscribe } = signal();

function update(runs: readonly Run[], isStored = false): void {
  now = { runs, changes: now.changes + Number(isStored) };
  announce();
}

export function useRuns(): readonly Run[] {
  return useSyncExternalStore(subscribe, () => now.runs);
}

/** Reads from the stored studies, and again when they change. `isCurrent` is false while a newer reading is due. */
export function useStored<T>(read: (id: string) => Promise<T>, id = ''): { value?: T; isCurrent: boolean } {
  const changes = useSyncExternalStore(subscribe, () => now.changes);
  const [found, setFound] = useState<{ id: string; changes: number; value?: T; error?: unknown }>();
  useEffect(() => {
    let isWanted = true;
    read(id).then(
      (value) => isWanted && setFound({ id, changes, value }),
      (error) => isWanted && setFound({ id, changes, error }),
    );
    return () => {
      isWanted = false;
    };
  }, [read, id, changes]);
  if (found?.error) throw found.error;
  return { value: found?.id === id ? found.value : undefined, isCurrent: found?.changes === changes };
}

async function play(study: Study, log: Uint8Array | undefined, link: string): Promise<void> {
  const stopping = new AbortController();
  const change = (fields: Partial<Run>): void =>
    update(now.runs.map((run) => (run.study === study ? { ...run, ...fields } : run)));
  const stop = (): void => {
    stopping.abort();
    change({ isStopping: true });
  };
  update([...now.runs, { study, isStopping: false, stop }], true);
  let news = 'has its result';
  try {
    const onProgress = (progress: Progress): void => change({ progress });
    const outcome = await inWebWorkers(study.order, log, { signal: stopping.signal, onProgress });
    const { trials, stopped } = outcome.result;
    await endStudy({ ...study, ending: { trials, isWhole: stopped === 'complete' } }, outcome);
  } catch (error) {
    news = 'has no result';
    await endStudy({ ...study, ending: { fault: faultText(error) } });
  } finally {
    update(
      now.runs.filter((run) => run.study !== study),
      true,
    );
  }
  if (!stopping.signal.aborted && !location.hash.startsWith(link))
    notify('news', [`“${study.title}” ${news}.`], { label: 'See it', act: () => go(link) });
}

/** Resolves once the study is stored and under way. `link` is the screen that shows it. */
export async function startStudy(
  id: string,
  { title, order, about, cautions, source }: Question,
  log: Uint8Array | undefined,
  link: string,
): Promise<void> {
  const study = { id, title, order, about, cautions, source, startedAt: Date.now(), build: BUILD };
  for (const run of now.runs) if (run.study.id === id) run.stop();
  await keepStudy(study, log);
  play(study, log, link).catch((error) => notify('error', [faultText(error)]));
}

export async function deleteStudy(id: string): Promise<void> {
  await removeStudy(id);
  update(now.runs, true);
}
