/** The report's style sheet. Charts are drawn 340 px wide, so a column is never much narrower. */
export const STYLE = `
:root { color-scheme: light dark; --ink: #1d2127; --faint: #59606b; --paper: #fbfaf7; --line: #dcd9d1; --panel: #f0eee8; --link: #2a55b8; }
@media screen and (prefers-color-scheme: dark) {
  :root { --ink: #e6e4df; --faint: #a4a9b3; --paper: #16181c; --line: #343841; --panel: #22252b; --link: #8fb0ff; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 1100px; margin: 0 auto; padding: 24px 14px 64px; overflow-wrap: break-word; }
h1 { margin: 0 0 8px; font-size: 26px; line-height: 1.2; }
h2 { margin: 36px 0 14px; padding-top: 14px; border-top: 1px solid var(--line); font-size: 19px; }
h3, caption { margin: 0 0 6px; font-size: 14px; font-weight: 600; text-align: left; }
p, ul { max-width: 78ch; }
ul { padding-left: 20px; }
a { color: var(--link); }
nav { display: flex; flex-wrap: wrap; gap: 4px 16px; font-size: 14px; line-height: 24px; }
nav a { min-width: 0; }
pre { padding: 10px 12px; border-radius: 6px; background: var(--panel); white-space: pre-wrap; user-select: all; }
code { font: 13px/1.5 ui-monospace, monospace; }
.warning { padding: 6px 12px; border-left: 3px solid #e0812b; background: var(--panel); }
.charts, .pair { display: grid; gap: 28px 40px; align-items: start; }
.charts { grid-template-columns: repeat(auto-fill, minmax(min(100%, 320px), 1fr)); }
.pair { grid-template-columns: repeat(auto-fit, minmax(min(100%, 460px), 1fr)); row-gap: 0; }
figure { margin: 0; min-width: 0; break-inside: avoid; }
figcaption { margin-top: 6px; color: var(--faint); font-size: 13px; }
.table { margin-bottom: 24px; overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums; }
th, td { padding: 5px 0 5px 14px; border-bottom: 1px solid var(--line); text-align: right; vertical-align: top; }
th { font-weight: normal; }
th:first-child { position: sticky; left: 0; min-width: 7em; padding-left: 0; background: var(--paper); text-align: left; }
thead th { color: var(--faint); font-size: 13px; vertical-align: bottom; }
small { display: block; color: var(--faint); font-size: 12px; white-space: nowrap; }
summary { margin-bottom: 14px; cursor: pointer; }
.trials { display: flex; flex-wrap: wrap; justify-content: flex-end; gap: 0 14px; }
.trials small { display: inline; }
`;
