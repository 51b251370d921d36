import { warbandsOf } from '../../engine/inputs.ts';
import { type Entry, lineTo, type Position } from '../../engine/position.ts';
import { sameData } from '../../validation/data.ts';
import { Refusal } from '../../validation/refusal.ts';
import { inputText, Names } from '../../views/narrate.ts';
import { AUTOMATIC_NAME, type Branch, commonAncestor, entriesAfter, type History, MAIN, stored } from '../log/tree.ts';
import { carried } from './amend.ts';
import { interleave, type Place, placesOf, sayTheSame } from './pairing.ts';
import type { Dropped } from './rebuild.ts';
import type { Conflict, Proposal } from './revision.ts';
import { identities, latestVersions, type Twins, versionChanges, versionsOf } from './versions.ts';

export type MergeSide = 'ours' | 'theirs';
/** One side for every conflict, or a side for each conflict's id. */
export type Picks = MergeSide | Readonly<Record<string, MergeSide>>;

/** The other copy's branch that continues ours: the one of the same name, or else its main. */
function counterpart(ours: History, theirs: History): Branch {
  const { name } = ours.current;
  return (AUTOMATIC_NAME.test(name) ? undefined : theirs.branchCalled(name)) ?? theirs.branch(MAIN);
}

/** Their lines of play that we would otherwise lack, and the entries on them that are new to us. */
function imports(
  ours: History,
  theirs: History,
  branch: Branch,
  head: Entry | null,
): { lines: { name: string | null; head: string | null }[]; entries: Entry[] } {
  const entries = new Map<string, Entry>();
  const lines = [];
  for (const each of [branch, ...theirs.branches.values()]) {
    const named = !AUTOMATIC_NAME.test(each.name);
    if (!named && each !== theirs.current) continue;
    const unknown = lineTo(each.head).filter(({ id }) => !ours.entries.has(id) && !entries.has(id));
    for (const entry of unknown) entries.set(entry.id, entry);
    if (named && !ours.branchCalled(each.name)) lines.push({ name: each.name, head: each.head?.id ?? null });
    else if (unknown.length > 0 && commonAncestor(each.head, head) !== each.head)
      lines.push({ name: null, head: each.head?.id ?? null });
  }
  return { lines, entries: [...entries.values()] };
}

const bySubject = (places: readonly Place[]): Map<string, Entry> =>
  new Map(places.map(({ subject, entry }) => [subject, entry]));

/** Lines the two copies up. Equal entries made on both become twins, which count as one entry from then on. */
function compare(branches: readonly Branch[], tails: readonly Entry[][], twins: Twins) {
  const identityOf = identities(twins);
  const identity = (entry: Entry): string => identityOf(entry.origin);
  const [ourVersions = new Map(), theirVersions = new Map()] = branches.map((each) => versionsOf(each, identityOf));
  const latest = latestVersions(ourVersions, theirVersions);
  const alive = (entry: Entry): boolean => (latest.get(identity(entry)) ?? 0) % 2 === 1;
  const [mine = [], yours = []] = placesOf(tails, identity);
  const theirEntries = bySubject(yours);
  const found = mine.flatMap(({ subject, entry }): Twins => {
    const other = theirEntries.get(subject);
    const equal =
      other && identity(other) !== identity(entry) && alive(entry) && alive(other) && sayTheSame(entry, other);
    return equal ? [entry.origin < other.origin ? [entry.origin, other.origin] : [other.origin, entry.origin]] : [];
  });
  if (found.length > 0) return compare(branches, tails, [...twins, ...found]);
  return { twins, identity, alive, mine, yours, ourVersions, latest };
}

export function proposeMerge(ours: History, now: Position, theirs: History, picks: Picks = {}): Proposal {
  if (theirs.header.id !== ours.header.id)
    throw new Refusal('these are two different campaigns. Only copies of one campaign can be merged.');
  const branch = counterpart(ours, theirs);
  const there = theirs.positionAt(branch.head);
  const ancestor = commonAncestor(now.last, branch.head);
  const tails = [entriesAfter(ancestor, now.last), entriesAfter(ancestor, branch.head)];
  const compared = compare([ours.current, branch], tails, [...ours.twins, ...theirs.twins]);
  const { twins, identity, alive, mine, yours, ourVersions, latest } = compared;

  // The result must not depend on which copy is merged into which, so the ids decide who leads.
  const weLead = (now.last?.id ?? '') <= (branch.head?.id ?? '');
  const [ourEntries, theirEntries] = [mine, yours].map(bySubject);
  const names = new Names(now.state, there.state);
  const conflicts: Conflict[] = [];
  const revived = new Set<Entry>();
  const undone: Dropped[] = [];
  const choose = (subject: string): Entry[] => {
    const [our, their] = [ourEntries?.get(subject), theirEntries?.get(subject)];
    const stands = (entry: Entry | undefined): entry is Entry =>
      entry !== undefined && (alive(entry) || revived.has(entry));
    if (our && their && identity(our) === identity(their)) return [weLead ? our : their];
    if (!our || !their || stands(our) !== stands(their)) {
      if (our && !stands(our)) undone.push({ item: carried(our), reason: 'the other copy undid or replaced it' });
      return [our, their].filter(stands);
    }
    if (sayTheSame(our, their)) return [our.origin < their.origin ? our : their];
    const pick = typeof picks === 'string' ? picks : picks[subject];
    const warband = 'warband' in our.input ? names.warband(our.input.warband) : undefined;
    if (!pick)
      conflicts.push({ id: subject, warband, ours: conflictText(our, names), theirs: conflictText(their, names) });
    const [winner, tail = []] = pick === 'theirs' ? [their, tails[1]] : [our, tails[0]];
    // If each copy once picked its own side, each also set aside what followed from the other's.
    const follows = ({ n, input }: Entry): boolean =>
      n > winner.n && input.type === 'answer' && warbandsOf(winner.input).includes(input.warband);
    if (!alive(winner)) for (const entry of tail.filter(follows)) revived.add(entry);
    return [winner];
  };
  const chosen = (weLead ? interleave(mine, yours) : interleave(yours, mine)).flatMap(choose);
  // When one copy already has it all, its line of play is taken as it stands.
  const wanted = new Set(chosen.map(identity));
  const whole = tails.find(
    (tail) => tail.length === chosen.length && tail.every((entry) => wanted.has(identity(entry))),
  );
  const note = 'the merge';
  return {
    note,
    plan: {
      start: ours.positionAt(ancestor),
      items: (whole ?? chosen).map(carried),
      keepsEvents: !tails.flat().some(({ input }) => input.type === 'adopt'),
    },
    before: now,
    after: ours.sum,
    others: [there],
    conflicts,
    undone,
    warnings:
      theirs.current === branch
        ? []
        : [
            `The other copy is on its branch "${theirs.current.name}". That is kept as a branch; its "${branch.name}" is merged.`,
          ],
    operation({ draft: { position, entries } }) {
      const versions = versionChanges(ourVersions, latest, new Set(lineTo(position.last).map(identity)));
      const imported = imports(ours, theirs, branch, position.last);
      const head = position.last?.id ?? null;
      const found = twins.filter(
        (pair, i) => i >= ours.twins.length && twins.findIndex((other) => sameData(other, pair)) === i,
      );
      const news = versions.length + found.length + imported.lines.length + imported.entries.length;
      if (head === (now.last?.id ?? null) && news === 0) return undefined;
      return {
        op: 'merge',
        note,
        entries: [...imported.entries, ...entries].map(stored),
        lines: imported.lines,
        versions,
        twins: found,
        head,
      };
    },
  };
}

/** Two reports of a battle can agree on the result, so a battle's text goes on to who did what. */
function conflictText({ input }: Entry, names: Names): string {
  if (input.type !== 'battle') return inputText(input, names);
  const details = input.sides.flatMap(({ warband, fielded, fighters, victoryPoints }) => [
    `${names.warband(warband)} fields ${fielded.length}${victoryPoints === null ? '' : ` and scores ${victoryPoints}`}`,
    ...fighters.map(({ fighter, feats, used, ...rest }) => {
      const did = Object.entries({ ...rest, ...feats }).flatMap(([what, value]) =>
        value ? [value === true ? what : `${what} ${value}`] : [],
      );
      return `${names.fighter(warband, fighter)}: ${[...did, ...used.map((item) => `used ${item}`)].join(', ')}`;
    }),
  ]);
  return [inputText(input, names), ...details].join('; ');
}
