import { Archive, ChevronLeft, Dices, History, Redo2, Scale, Trophy, Undo2, Users } from 'lucide-preact';
import { type ReactNode, useLayoutEffect, useRef } from 'preact/compat';
import { ClubTrouble, RulingsDue, sendingText } from '../club/sending.tsx';
import { PlayScreen } from '../play/play-screen.tsx';
import { backupText, downloadBackup, isBackedUp } from '../storage/backup.ts';
import { Boundary } from './boundary.tsx';
import { attempt } from './notices.tsx';
import { onDemand } from './on-demand.tsx';
import { useOpenCampaign } from './open-campaign.ts';
import { useOwner } from './owner.tsx';
import type { Route } from './route.ts';
import { TableContext, useTable } from './table.ts';
import { redoTap, undoLast } from './undo.ts';

const AddScreen = onDemand(async () => (await import('../start/add-screen.tsx')).AddScreen);
const BattleScreen = onDemand(async () => (await import('../battle/battle-screen.tsx')).BattleScreen);
const CampaignScreen = onDemand(async () => (await import('../campaign/campaign-screen.tsx')).CampaignScreen);
const RostersScreen = onDemand(async () => (await import('../rosters/rosters-screen.tsx')).RostersScreen);
const TimelineScreen = onDemand(async () => (await import('../timeline/timeline-screen.tsx')).TimelineScreen);
const BalanceScreen = onDemand(async () => (await import('../balance/balance-screen.tsx')).BalanceScreen);
const FightScreen = onDemand(async () => (await import('../fight/fight-screen.tsx')).FightScreen);
const LeagueScreen = onDemand(async () => (await import('../league/league-screen.tsx')).default);

const TABS = [
  { screen: 'play', label: 'Play', Icon: Dices, also: 'battle' },
  { screen: 'rosters', label: 'Rosters', Icon: Users, also: 'add' },
  { screen: 'league', label: 'League', Icon: Trophy, also: '' },
  { screen: 'timeline', label: 'Timeline', Icon: History, also: '' },
  { screen: 'balance', label: 'Balance', Icon: Scale, also: 'fight' },
  { screen: 'campaign', label: 'Campaign', Icon: Archive, also: '' },
] as const;

function CurrentScreen({ screen, warband }: Route): ReactNode {
  const empty = useTable().campaign.position().state.warbands.length === 0;
  if (screen === 'timeline') return <TimelineScreen />;
  if (screen === 'league') return <LeagueScreen />;
  if (screen === 'balance') return <BalanceScreen />;
  if (screen === 'campaign') return <CampaignScreen />;
  if (screen === 'add' || empty) return <AddScreen />;
  if (screen === 'fight') return <FightScreen warband={warband} />;
  if (screen === 'rosters') return <RostersScreen warband={warband} />;
  return screen === 'battle' ? <BattleScreen warband={warband} /> : <PlayScreen warband={warband} />;
}

function Masthead(): ReactNode {
  const table = useTable();
  const { campaign, listing, club, run } = table;
  return (
    <header className="masthead">
      <a className="button icon" href="#/" aria-label="All campaigns" title="All campaigns">
        <ChevronLeft />
      </a>
      <div className="title">
        <strong>{listing.title}</strong>
        <small>
          {campaign.branch === 'main' ? '' : `On branch ${campaign.branch} · `}
          {club ? <span role="status">{sendingText(club)}</span> : backupText(listing)}
        </small>
      </div>
      <button
        type="button"
        className="icon"
        aria-label="Undo the last entry"
        title="Undo the last entry"
        disabled={!campaign.canUndo}
        onClick={() => run((open) => undoLast(table, open))}
      >
        <Undo2 />
      </button>
      <button
        type="button"
        className="icon"
        aria-label="Redo"
        title="Redo"
        disabled={!campaign.canRedo}
        onClick={() => run(redoTap)}
      >
        <Redo2 />
      </button>
    </header>
  );
}

function Tabs({ screen }: { screen: string }): ReactNode {
  const { campaign, listing, link, organises, mine } = useTable();
  const { playing } = useOwner();
  const waiting = campaign.prompts().filter(({ warbandId }) => organises || mine.includes(warbandId)).length;
  return (
    <nav className="tabs" aria-label="Sections">
      {TABS.map((tab) => (
        <a
          key={tab.screen}
          href={link(tab.screen, tab.screen === 'play' || tab.screen === 'rosters' ? playing?.id : undefined)}
          aria-current={screen === tab.screen || screen === tab.also ? 'page' : undefined}
        >
          <tab.Icon />
          {tab.label}
          {tab.screen === 'play' && waiting > 0 && (
            <i className="count" aria-hidden>
              {waiting}
            </i>
          )}
          {tab.screen === 'league' && <RulingsDue />}
          {tab.screen === 'campaign' && !isBackedUp(listing) && <i className="dot" title="Not backed up" />}
        </a>
      ))}
    </nav>
  );
}

export function Frame({ route }: { route: Route }): ReactNode {
  const { table, fault, isGone } = useOpenCampaign(route.key);
  const main = useRef<HTMLElement>(null);
  const title = table?.listing.title;
  useLayoutEffect(() => {
    const tab = TABS.find(({ screen }) => screen === route.screen);
    document.title = [tab?.label, title, 'Warledger'].filter(Boolean).join(' · ');
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [route.screen, title]);

  if (fault !== undefined)
    return (
      <main className="home stack">
        <h1>This campaign could not be opened</h1>
        <p role="alert">{fault}</p>
        <div className="row">
          <a className="button primary" href="#/">
            All campaigns
          </a>
          {!isGone && (
            <button type="button" onClick={() => attempt(() => downloadBackup(route.key))}>
              Download what is stored
            </button>
          )}
        </div>
      </main>
    );
  if (!table) return <p className="loading">Opening…</p>;
  return (
    <TableContext value={table}>
      <div className="frame">
        <Masthead />
        <Tabs screen={route.screen} />
        <main ref={main} tabIndex={-1}>
          {route.screen !== 'league' && <ClubTrouble />}
          <Boundary key={route.screen}>
            <CurrentScreen {...route} />
          </Boundary>
        </main>
      </div>
    </TableContext>
  );
}
