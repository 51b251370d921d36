// How the report writes its numbers.
import type { Estimate } from '../result.ts';

/** A share is written as a percentage, and a difference of shares in percentage points. */
export type Scale = 'number' | 'share' | 'points';

export function written(value: number, decimals: number): string {
  const rounded = Number(value.toFixed(decimals)) || 0;
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return rounded.toLocaleString('en-GB', digits).replace('-', '−');
}

/** "3.84 ± 0.02", with as many decimals as the interval supports. */
export function estimateText({ mean, ci95: [low, high] }: Estimate, scale: Scale = 'number', signed = false): string {
  const factor = scale === 'number' ? 1 : 100;
  const [value, margin] = [mean * factor, Math.max(mean - low, high - mean) * factor];
  const exact = margin < 1e-9;
  const supported = exact ? (Number.isInteger(value) ? 0 : 2) : Math.ceil(-Math.log10(margin / 2));
  const decimals = Math.min(Math.max(supported, 0), scale === 'number' ? 4 : 2);
  const unit = { number: '', share: '%', points: ' pts' }[scale];
  const sign = signed && Number(value.toFixed(decimals)) > 0 ? '+' : '';
  return `${sign}${written(value, decimals)}${exact ? '' : ` ± ${written(margin, decimals)}`}${unit}`;
}

/** A plain value, such as an extreme trial's or an axis tick's. */
export function valueText(value: number, scale: Scale = 'number'): string {
  const text = (value * (scale === 'number' ? 1 : 100)).toLocaleString('en-GB', { maximumSignificantDigits: 4 });
  return `${text.replace('-', '−')}${scale === 'share' ? '%' : ''}`;
}

/** A setting's value as it would be typed. */
export function settingText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}
