import type { ReactNode } from 'preact/compat';
import { Segmented } from '../controls/segmented.tsx';
import { recall, useRemembered } from './remembered.ts';

export function applyTheme(theme: string = recall<string>('theme') ?? 'automatic'): void {
  document.documentElement.dataset.theme = theme;
}

export function ThemePicker(): ReactNode {
  const [theme, setTheme] = useRemembered('theme', () => 'automatic');
  const pick = (picked: string): void => {
    setTheme(picked);
    applyTheme(picked);
  };
  return <Segmented label="Theme" options={['automatic', 'light', 'dark']} value={theme} onChange={pick} />;
}
