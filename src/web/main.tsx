import { render } from 'preact/compat';
import { must } from '../validation/refusal.ts';
import { App } from './app.tsx';
import { guardTaps } from './shell/tap-guard.tsx';
import { applyTheme } from './shell/theme.tsx';
import '@fontsource-variable/atkinson-hyperlegible-next/wght.css';
import '@fontsource/zilla-slab/700.css';
import './styles/index.css';

applyTheme();
guardTaps();
render(<App />, must(document.getElementById('app'), 'the page'));
