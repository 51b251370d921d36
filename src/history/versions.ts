// A merge needs to know which copy changed its mind last. Each entry has a version: how often it has
// joined or left the line of play. Odd means present, and the higher version wins.
import { type Branch, commonAncestor, entriesAfter, type Move } from './tree.ts';

export type Versions = Map<string, number>;

/** Versions by origin, from every move that a branch's head has made. */
export function versionsOf({ journal }: Branch): Versions {
  const versions: Versions = new Map();
  const beforeMerge = new Map<Move, (readonly [string, number])[]>();
  for (const { move, back } of journal) {
    if (move.versions) {
      // Undoing a merge forgets it, so that the same copy can be merged again.
      if (!back)
        beforeMerge.set(
          move,
          move.versions.map(([origin]) => [origin, versions.get(origin) ?? 0]),
        );
      for (const [origin, version] of back ? (beforeMerge.get(move) ?? []) : move.versions)
        versions.set(origin, version);
      continue;
    }
    const ancestor = commonAncestor(move.from, move.to);
    const toggled = new Set<string>();
    for (const { origin } of [...entriesAfter(ancestor, move.from), ...entriesAfter(ancestor, move.to)]) {
      if (!toggled.delete(origin)) toggled.add(origin);
    }
    for (const origin of toggled) versions.set(origin, (versions.get(origin) ?? 0) + 1);
  }
  return versions;
}

export function latestVersions(ours: Versions, theirs: Versions): Versions {
  const latest = new Map(ours);
  for (const [origin, version] of theirs) latest.set(origin, Math.max(version, ours.get(origin) ?? 0));
  return latest;
}

/** What a merge must record so that our versions match the line of play that it made. */
export function versionChanges(ours: Versions, latest: Versions, present: ReadonlySet<string>): [string, number][] {
  return [...new Set([...latest.keys(), ...present])].flatMap((origin): [string, number][] => {
    const seen = latest.get(origin) ?? 0;
    const version = seen % 2 === Number(present.has(origin)) ? seen : seen + 1;
    return version === (ours.get(origin) ?? 0) ? [] : [[origin, version]];
  });
}
