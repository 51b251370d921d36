import { ChevronDown } from 'lucide-preact';
import { type ReactNode, useMemo, useState } from 'preact/compat';
import type { Entry } from '../../engine/position.ts';
import { capital, plural } from '../../text/words.ts';
import { type Chapter, chaptersOf } from '../../views/chapters.ts';
import { inputText, Names } from '../../views/narrate.ts';
import { SelectField } from '../controls/fields.tsx';
import { useSettled } from '../shell/drawing.ts';
import { useTable } from '../shell/table.ts';
import { EntryRow } from './entry-row.tsx';
import { type Filter, kindsIn, NO_FILTER, passes } from './filters.ts';

/** Games are opened, the latest first, until about this many rows show. */
const ROWS = 30;

const entriesIn = ({ heads, passages }: Chapter): Entry[] => [...heads, ...passages.flatMap(({ entries }) => entries)];

function heading({ heads: [first], passages }: Chapter, names: Names): { title: string; about: string } {
  if (!first) return { title: 'Before the first game', about: '' };
  const { input } = first;
  if (input.type !== 'battle')
    return { title: input.type === 'round' ? `Round ${input.round}` : 'New rules', about: '' };
  const games = [...new Set(passages.map(({ game }) => game))];
  const sides = [...input.sides, ...(input.rivals ?? [])].map(({ warband }) => names.warband(warband));
  const against = [...sides, ...input.outsiders.map(({ name }) => name)].join(' v ');
  return {
    title: games.length > 0 ? `Game ${games.join(' / ')}: ${against}` : capital(inputText(input, names)),
    about: [input.scenario, input.date].filter(Boolean).join(', '),
  };
}

interface EntriesProps {
  line: readonly Entry[];
  /** The number of the entry that is picked. */
  picked: number | undefined;
  onPick(n: number | undefined): void;
}

/** The line of play, by game and then by warband. */
export function Entries({ line, picked, onPick }: EntriesProps): ReactNode {
  const { campaign } = useTable();
  const { state } = campaign.position();
  const names = new Names(state);
  const [typed, setTyped] = useState(NO_FILTER);
  const [toggled, setToggled] = useState<Record<string, boolean>>({});
  const filter = useSettled(typed, typed);
  const change = (fields: Partial<Filter>): void => {
    setTyped({ ...typed, ...fields });
    setToggled({});
    onPick(/^\d+$/.test(fields.search ?? '') ? Number(fields.search) : undefined);
  };
  const chapters = useMemo(() => {
    const fits = passes(filter, names);
    return chaptersOf(line)
      .reverse()
      .map((whole) => {
        const passages = whole.passages.map((passage) => ({ ...passage, entries: passage.entries.filter(fits) }));
        const chapter = { ...whole, heads: whole.heads.filter(fits), passages };
        return { ...chapter, ...heading(whole, names), size: entriesIn(chapter).length };
      })
      .filter(({ size }) => size > 0);
  }, [line, filter]);

  let rows = 0;
  const opened = chapters.filter((chapter) => {
    const early = rows === 0 || rows + chapter.size <= ROWS;
    rows += chapter.size;
    return toggled[chapter.id] ?? (early || entriesIn(chapter).some(({ n }) => n === picked));
  });
  const told = new Map(campaign.told(opened.flatMap(entriesIn)).map((each) => [each.n, each]));
  const list = (entries: readonly Entry[], game?: number): ReactNode => (
    <ol className="entries">
      {entries.map((entry) => {
        const [words, selected] = [told.get(entry.n), entry.n === picked];
        const onSelect = (): void => onPick(selected ? undefined : entry.n);
        return words && <EntryRow key={entry.origin} told={words} {...{ entry, game, selected, onSelect }} />;
      })}
    </ol>
  );
  return (
    <div className="stack tight">
      <div className="pair close">
        <SelectField
          label="Whose"
          options={[['', 'Every warband'], ...state.warbands.map(({ id, name }): [string, string] => [id, name])]}
          value={typed.warband}
          onChange={(warband) => change({ warband })}
        />
        <SelectField
          label="What"
          options={[['', 'Everything'], ...kindsIn(line)]}
          value={typed.kind}
          onChange={(kind) => change({ kind })}
        />
      </div>
      <input
        type="search"
        aria-label="Find entries"
        placeholder="A name, a word or an entry number"
        value={typed.search}
        onChange={({ currentTarget }) => change({ search: currentTarget.value })}
      />
      <output className="muted">
        {rows === line.length ? plural(rows, 'entry', 'entries') : `${rows} of ${line.length} entries`}
      </output>
      {chapters.map((chapter) => {
        const { id, title, about, size, heads, passages } = chapter;
        const open = opened.includes(chapter);
        return (
          <section className="chapter" key={id}>
            <h2>
              <button type="button" aria-expanded={open} onClick={() => setToggled({ ...toggled, [id]: !open })}>
                <span className="named">
                  {title}
                  <small>{[about, plural(size, 'entry', 'entries')].filter(Boolean).join(' · ')}</small>
                </span>
                <ChevronDown />
              </button>
            </h2>
            {open && heads.length > 0 && list(heads)}
            {passages
              .filter(({ entries }) => open && entries.length > 0)
              .map(({ warband, game, entries }) => (
                <div key={warband}>
                  <h3>{names.warband(warband)}</h3>
                  {list(entries, game)}
                </div>
              ))}
          </section>
        );
      })}
    </div>
  );
}
