import { type ComponentType, type ReactNode, useEffect, useState } from 'preact/compat';

/** A component whose code is fetched when it is first shown, with `meanwhile` in its place until then. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = <p className="loading">Loading…</p>,
): ComponentType<Props> {
  let known: { Loaded?: ComponentType<Props>; error?: unknown } = {};
  return function OnDemand(props: Props): ReactNode {
    const [{ Loaded, error }, setFetched] = useState(known);
    useEffect(() => {
      if (Loaded) return;
      load().then(
        (component) => {
          known = { Loaded: component };
          setFetched(known);
        },
        (error) => setFetched({ error }),
      );
    }, [Loaded]);
    if (error) throw error;
    return Loaded ? <Loaded {...props} /> : meanwhile;
  };
}
