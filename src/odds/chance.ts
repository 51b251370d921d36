import { type Fraction, fractionText, toNumber } from '../dice/fraction.ts';

export interface Likelihood {
  /** An exact fraction in lowest terms, such as "91/216". */
  probability: string;
  /** The same, from 0 to 1. */
  chance: number;
}

export interface Chance extends Likelihood {
  label: string;
}

export function likelihood(exact: Fraction): Likelihood {
  return { probability: fractionText(exact), chance: toNumber(exact) };
}

/** Rounding never makes the possible look impossible, or the doubtful certain. */
export function percentText({ probability, chance }: Likelihood, decimals = 0): string {
  const least = 10 ** -decimals;
  const percent = (chance * 100).toFixed(decimals);
  if (probability === '0/1') return '0%';
  if (probability === '1/1') return '100%';
  if (Number(percent) === 0) return `<${least.toFixed(decimals)}%`;
  return Number(percent) === 100 ? `>${(100 - least).toFixed(decimals)}%` : `${percent}%`;
}

/** "42% promoted" */
export function chanceText(chance: Chance): string {
  return `${percentText(chance)} ${chance.label}`;
}
