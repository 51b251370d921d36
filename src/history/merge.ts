import { Refusal } from '../input/refusal.ts';
import { sameData } from '../input/validate.ts';
import type { Input } from '../play/inputs.ts';
import { type Entry, lineTo, type Position } from '../play/position.ts';
import { inputText, Names } from '../views/narrate.ts';
import { carried } from './amend.ts';
import type { Conflict, Proposal } from './revision.ts';
import { AUTOMATIC_NAME, type Branch, commonAncestor, entriesAfter, type History, MAIN, stored } from './tree.ts';
import { latestVersions, versionChanges, versionsOf } from './versions.ts';

export type MergeSide = 'ours' | 'theirs';
/** One side for every conflict, or a side for each conflict's id. */
export type Picks = MergeSide | Readonly<Record<string, MergeSide>>;

/** What an entry is about. Two different entries about one thing cannot both stand. */
function subjectOf({ input, origin, replaces }: Entry): string {
  if (input.type === 'answer') return input.key;
  if (input.type === 'battle') return `battle ${input.id}`;
  return input.type === 'add' || input.type === 'withdraw' ? `${input.type} ${input.warband}` : (replaces ?? origin);
}

function substance(input: Input): unknown {
  if (input.type === 'battle')
    return { ...input, sides: input.sides.toSorted((a, b) => (a.warband < b.warband ? -1 : 1)) };
  if (input.type !== 'answer') return input;
  return Array.isArray(input.value) && typeof input.value[0] === 'string' ? input.value.toSorted() : input.value;
}

interface Place {
  subject: string;
  entry: Entry;
}

/** Both lists' subjects, in an order that respects each. Where they differ, earlier battles go first. */
function interleave(first: readonly Place[], second: readonly Place[]): string[] {
  const inFirst = new Set(first.map(({ subject }) => subject));
  const shared = new Set(second.map(({ subject }) => subject).filter((subject) => inFirst.has(subject)));
  const order = new Set<string>();
  const cursors = [first, second].map((places) => ({ places, at: 0 }));
  for (;;) {
    const run: { subject: string; date: string }[] = [];
    for (const cursor of cursors) {
      let date = '';
      for (
        let place = cursor.places[cursor.at];
        place && (order.has(place.subject) || !shared.has(place.subject));
        place = cursor.places[++cursor.at]
      ) {
        const { input } = place.entry;
        if (input.type === 'battle' && (input.date ?? '~') > date) date = input.date ?? '~';
        run.push({ subject: place.subject, date });
      }
    }
    for (const { subject } of run.sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date))) order.add(subject);
    const next = first[cursors[0]?.at ?? 0];
    if (!next) return [...order];
    order.add(next.subject);
  }
}

/** The other copy's branch that continues ours: the one of the same name, or else its main. */
function counterpart(ours: History, theirs: History): Branch {
  const { name } = ours.current;
  return (AUTOMATIC_NAME.test(name) ? undefined : theirs.branches.get(name)) ?? theirs.branch(MAIN);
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
    if (named && !ours.branches.has(each.name)) lines.push({ name: each.name, head: each.head?.id ?? null });
    else if (unknown.length > 0 && commonAncestor(each.head, head) !== each.head)
      lines.push({ name: null, head: each.head?.id ?? null });
  }
  return { lines, entries: [...entries.values()] };
}

export function proposeMerge(ours: History, now: Position, theirs: History, picks: Picks = {}): Proposal {
  if (theirs.header.id !== ours.header.id)
    throw new Refusal('these are two different campaigns. Only copies of one campaign can be merged.');
  const branch = counterpart(ours, theirs);
  const there = theirs.positionAt(branch.head);
  const ourVersions = versionsOf(ours.current);
  const latest = latestVersions(ourVersions, versionsOf(branch));
  const alive = (entry: Entry): boolean => (latest.get(entry.origin) ?? 0) % 2 === 1;
  const ancestor = commonAncestor(now.last, branch.head);
  const tails = [entriesAfter(ancestor, now.last), entriesAfter(ancestor, branch.head)];
  const origins = tails.map((tail) => new Set(tail.map(({ origin }) => origin)));
  const [mine = [], yours = []] = tails.map((tail) =>
    tail.map((entry) => ({
      entry,
      subject: origins.every((set) => set.has(entry.origin)) ? entry.origin : subjectOf(entry),
    })),
  );

  // The result must not depend on which copy is merged into which, so the ids decide who leads.
  const weLead = (now.last?.id ?? '') <= (branch.head?.id ?? '');
  const [ourEntries, theirEntries] = [mine, yours].map(
    (places) => new Map(places.map(({ subject, entry }) => [subject, entry])),
  );
  const names = new Names(now.state, there.state);
  const conflicts: Conflict[] = [];
  const choose = (subject: string): Entry[] => {
    const [our, their] = [ourEntries?.get(subject), theirEntries?.get(subject)];
    if (!our || !their) return [our ?? their].filter((entry) => entry !== undefined).filter(alive);
    if (our.origin === their.origin) return [weLead ? our : their];
    if (alive(our) !== alive(their)) return [alive(our) ? our : their];
    if (sameData(substance(our.input), substance(their.input))) return [our.origin < their.origin ? our : their];
    const pick = typeof picks === 'string' ? picks : picks[subject];
    const warband = 'warband' in our.input ? names.warband(our.input.warband) : undefined;
    if (!pick)
      conflicts.push({ id: subject, warband, ours: conflictText(our, names), theirs: conflictText(their, names) });
    return [pick === 'theirs' ? their : our];
  };
  const chosen = (weLead ? interleave(mine, yours) : interleave(yours, mine)).flatMap(choose);
  // When one copy already has it all, its line of play is taken as it stands.
  const whole = tails.find(
    (tail, i) => tail.length === chosen.length && chosen.every(({ origin }) => origins[i]?.has(origin)),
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
    warnings:
      theirs.current === branch
        ? []
        : [
            `The other copy is on its branch "${theirs.current.name}". That is kept as a branch; its "${branch.name}" is merged.`,
          ],
    operation({ draft: { position, entries } }) {
      const versions = versionChanges(ourVersions, latest, new Set(lineTo(position.last).map(({ origin }) => origin)));
      const imported = imports(ours, theirs, branch, position.last);
      const head = position.last?.id ?? null;
      if (head === (now.last?.id ?? null) && versions.length + imported.lines.length + imported.entries.length === 0)
        return undefined;
      return {
        op: 'merge',
        note,
        entries: [...imported.entries, ...entries].map(stored),
        lines: imported.lines,
        versions,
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
