// Profiles load when a screen first wants them. Until then it shows everything else.
import { useEffect, useState } from 'preact/compat';
import type { Position } from '../../engine/position.ts';
import type { Prompt } from '../../engine/prompt.ts';
import { faultText, notify } from './notices.tsx';

const load = async () => ({
  ...(await import('../../exchange/profiles/rosters.ts')),
  ...(await import('../../exchange/profiles/prompts.ts')),
});
type Profiles = Awaited<ReturnType<typeof load>>;

let loaded: Profiles | undefined;

export function useProfiles(wanted = true): Profiles | undefined {
  const [profiles, setProfiles] = useState(loaded);
  useEffect(() => {
    if (!wanted) return;
    // Not through `attempt`, which would dismiss the warnings of the tap that led here.
    const keep = (fetched: Profiles): void => {
      loaded = fetched;
      setProfiles(fetched);
    };
    load().then(keep, (error) => notify('error', [faultText(error)]));
  }, [wanted]);
  return profiles;
}

/** A prompt whose units and kit have their profiles, once those have loaded. */
export function useProfiledPrompt(position: Position, prompt: Prompt): Prompt {
  return useProfiles(prompt.options?.some(({ subject }) => subject) ?? false)?.withProfiles(position, prompt) ?? prompt;
}
