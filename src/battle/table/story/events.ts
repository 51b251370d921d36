// What a battle tells when somebody watches. Models, sides and markers go by their places in the story's lists.
import type { InjuryResult } from '../../../rules/profiles/vocabulary.ts';
import type { BattleOutcome } from '../force.ts';
import type { Piece } from '../ground/layout.ts';

export type Point = [x: number, y: number];
export type Gone = 'move' | 'dash' | 'charge' | 'retreat' | 'forced';
export type State = 'standing' | 'down' | 'outOfAction' | 'left';

export type Happening =
  | { type: 'placed'; model: number; at: Point; how: 'deploys' | 'infiltrates' | 'arrives' | 'swaps' }
  | { type: 'turn'; turn: number; first: number }
  | { type: 'activation'; model: number }
  | { type: 'turnEnd'; turn: number }
  /** The path starts where the model stood. `allowance` is the Movement that it had for it. */
  | { type: 'moved'; model: number; how: Gone; path: Point[]; allowance: number; slowed: boolean }
  | { type: 'charge'; model: number; target: number; faces: number[]; allowance: number }
  | { type: 'chargeEnd'; model: number; reached: number | null }
  | {
      type: 'attack';
      model: number;
      target: number;
      weapon: string;
      melee: boolean;
      inches: number;
      circumstances: string[];
    }
  | { type: 'ability'; model: number; name: string; target: number | null }
  /** A success roll. `net` is the dice added or taken away. */
  | { type: 'roll'; model: number; purpose: string; net: number; faces: number[]; total: number; risky: boolean }
  | {
      type: 'injury';
      model: number;
      cause: string;
      net: number;
      faces: number[];
      modifier: number;
      total: number;
      bloodbath: boolean;
      result: InjuryResult;
    }
  | { type: 'spared'; model: number; rule: string; result: InjuryResult }
  | { type: 'blast'; at: Point; radius: number; scattered: number }
  /** Markers paid from a model. The `markers` event that follows has what is left. */
  | { type: 'spent'; model: number; count: number; on: 'hinder' | 'boost' | 'wound' | 'shield' | 'bloodbath' | 'spell' }
  | { type: 'markers'; model: number; blood: number; infection: number; blessing: number; quiet: boolean }
  | { type: 'state'; model: number; state: State }
  /** Something that needs no more than a phrase, such as "is hidden". */
  | { type: 'remark'; model: number; text: string }
  | { type: 'morale'; side: number; net: number; faces: number[]; total: number; result: 'holds' | 'shaken' | 'flees' }
  | { type: 'deed'; side: number; model: number | null; name: string }
  | { type: 'points'; side: number; points: number; reason: string }
  | { type: 'vanished'; marker: number };

export interface Story {
  scenario: string;
  sides: { name: string; faction: string; tactic: string; north: boolean }[];
  models: {
    side: number;
    name: string;
    unit: string;
    radius: number;
    flies: boolean;
    profile: string;
    weapons: string[];
  }[];
  pieces: readonly Piece[];
  markers: { x: number; y: number; radius: number }[];
  /** How deep each deployment zone is. */
  zone: number;
  events: Happening[];
  outcome: BattleOutcome;
}
