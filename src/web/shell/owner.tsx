// Whose phone this is, and which warband is being played on it.
import type { ReactNode } from 'preact/compat';
import { byId, type Warband } from '../../roster/state.ts';
import { SelectField } from '../controls/fields.tsx';
import { recall, remember, useRecalled } from './remembered.ts';
import { useTable } from './table.ts';

/** No warband's id has a space. */
const SHARED = 'a shared device';

export function ownerOf(key: string): string | undefined {
  const id = recall<string>(`owner:${key}`);
  return id === SHARED ? undefined : id;
}

function setOwner(key: string, warbandId: string): void {
  remember(`owner:${key}`, warbandId);
  setPlaying(key, warbandId === SHARED ? undefined : warbandId);
}

export function setPlaying(key: string, warbandId: string | undefined): void {
  remember(`playing:${key}`, warbandId);
}

interface Holder {
  /** The warband of the phone's owner. */
  own?: Warband;
  /** The one last shown on the Play screen, or else the owner's. The tabs lead back to it. */
  playing?: Warband;
  /** Whether anybody has said whose phone it is. */
  told: boolean;
}

export function useOwner(): Holder {
  const { campaign, listing, club, mine } = useTable();
  const { warbands } = campaign.position().state;
  const id = useRecalled<string>(`owner:${listing.key}`);
  // In a shared campaign the server knows.
  const own = byId(warbands, club ? mine[0] : id);
  const playing = byId(warbands, useRecalled<string>(`playing:${listing.key}`)) ?? own;
  return { own, playing, told: club !== undefined || own !== undefined || id === SHARED };
}

export function OwnerPicker(): ReactNode {
  const { campaign, listing } = useTable();
  const { own, told } = useOwner();
  const options = campaign.position().state.warbands.map(({ id, name }): [string, string] => [id, name]);
  if (!told) options.unshift(['', 'Pick a warband…']);
  return (
    <SelectField
      label="Whose device is this?"
      options={[...options, [SHARED, 'It is shared']]}
      value={own?.id ?? (told ? SHARED : '')}
      onChange={(id) => setOwner(listing.key, id)}
    />
  );
}
