// One self-contained page that replays a battle. Names reach it as data, and its script sets them only as text.
import type { Story } from './events.ts';
import { framesOf } from './frames.ts';

const STYLE = `
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1rem; max-width: 84rem; font: 1rem/1.4 system-ui, sans-serif; color: #26221c; background: #f7f3ea }
h1 { margin: 0; font-size: 1.3rem } h2 { margin: .7rem 0 .3rem; font-size: 1.05rem }
h1, h2, li, td { overflow-wrap: anywhere }
p { margin: .1rem 0 .6rem }
main { display: grid; gap: 1.2rem; grid-template-columns: minmax(0, 80vh) minmax(18rem, 1fr); align-items: start }
@media (max-width: 50rem) { main { grid-template-columns: minmax(0, 1fr) } }
svg { display: block; width: 100%; background: #d9cfb6; border: 1px solid #6b6250 }
nav { display: flex; gap: .5rem } input { flex: 1; min-width: 0 } button { font: inherit; padding: .3rem .8rem }
ol { margin: 0; padding: 0; min-height: 12rem; list-style: none }
#sides { display: grid; gap: 0 1rem; grid-template-columns: repeat(auto-fit, minmax(15rem, 1fr)); font-size: .85rem }
table { width: 100%; border-collapse: collapse } td { padding: 0 .4rem 0 0; vertical-align: top } td:first-child { white-space: nowrap }
.gone { color: #6b6250; text-decoration: line-through } .active { font-weight: 700 } small { color: #514a3c }
.side0 { color: #17508f } .side1 { color: #a3271c }
.zone { fill: currentColor; opacity: .08 }
.building { fill: #4c4840 } .hill { fill: #a9b783 } .trench { fill: #a08560 } .crater { fill: #bdb196 } .barricade { fill: #77705f }
.wire { fill: none; stroke: #26221c; stroke-width: .12; stroke-dasharray: .3 .25 }
.marker { fill: #f3cf4c; stroke: #7a5e00; stroke-width: .1 }
.base { fill: currentColor; stroke: #fff; stroke-width: .08 } .down .base { fill: #fff; stroke: currentColor; stroke-width: .18 }
.ring { fill: none; stroke: #000; stroke-width: .14 }
text { font-size: .8px; font-weight: 700; text-anchor: middle; dominant-baseline: central; fill: #fff }
text.long { font-size: .6px } .down text { fill: currentColor } text.cross { fill: currentColor; font-size: 1.1px; opacity: .55 }
text.label { font-size: .62px; font-weight: 400; fill: #26221c } text.onDark { fill: #fff }
.path { fill: none; stroke: currentColor; stroke-width: .14 } .attack { stroke: #000; stroke-width: .1; stroke-dasharray: .4 .2 }
.blast { fill: #e8741a; opacity: .3 } .blood { fill: #c00 } .infection { fill: #3c7a12 } .blessing { fill: #fff; stroke: #7a5e00; stroke-width: .05 }
`;

const SCRIPT = `
const { story, frames } = JSON.parse(document.getElementById('data').textContent);
const byId = (id) => document.getElementById(id);
function add(parent, tag, attributes = {}, text) {
  const node = parent instanceof SVGElement ? document.createElementNS(parent.namespaceURI, tag) : document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  if (text !== undefined) node.textContent = text;
  return parent.appendChild(node);
}
const MARKERS = ['blood', 'infection', 'blessing'];
const numberOf = (i) => i + 1 - story.models.findIndex(({ side }) => side === story.models[i].side);
const [first, second] = story.sides;
document.title = byId('heading').textContent = first.name + ' against ' + second.name;
byId('setting').textContent = story.scenario + '. Played by bots: ' + first.tactic + ' against ' + second.tactic + '.';

story.sides.forEach(({ north }, side) => add(byId('ground'), 'rect', { class: 'zone side' + side, y: north ? 0 : 48 - story.zone, width: 48, height: story.zone }));
for (const { kind, left, top, right, bottom } of story.pieces) {
  add(byId('ground'), 'rect', { class: kind, x: left, y: top, width: right - left, height: bottom - top, rx: kind === 'hill' || kind === 'crater' ? 0.6 : 0 });
  add(byId('ground'), 'text', { class: 'label' + (kind === 'building' || kind === 'barricade' ? ' onDark' : ''), x: (left + right) / 2, y: (top + bottom) / 2 }, kind);
}

function draw(frame) {
  const play = byId('play');
  play.replaceChildren();
  story.markers.forEach(({ x, y, radius }, i) => frame.gone.includes(i) || add(play, 'circle', { class: 'marker', cx: x, cy: y, r: radius }));
  for (const { at, radius } of frame.blasts) add(play, 'circle', { class: 'blast', cx: at[0], cy: at[1], r: radius });
  frame.models.forEach(({ at, state }, i) => at && state === 'outOfAction' && add(play, 'text', { class: 'cross side' + story.models[i].side, x: at[0], y: at[1] }, '×'));
  for (const { side, points } of frame.paths) add(play, 'polyline', { class: 'path side' + side, points: points.join(' ') });
  for (const { from, to } of frame.attacks) add(play, 'line', { class: 'attack', x1: from[0], y1: from[1], x2: to[0], y2: to[1] });
  frame.models.forEach((now, i) => {
    if (!now.at || (now.state !== 'standing' && now.state !== 'down')) return;
    const { side, name, radius, profile, weapons } = story.models[i];
    const model = add(play, 'g', { class: now.state + ' side' + side, transform: 'translate(' + now.at + ')' });
    add(model, 'title', {}, [name, profile, ...weapons].join('\\n'));
    if (i === frame.active) add(model, 'circle', { class: 'ring', r: radius + 0.25 });
    add(model, 'circle', { class: 'base', r: radius });
    add(model, 'text', { class: numberOf(i) > 9 ? 'long' : '' }, numberOf(i));
    const pips = MARKERS.flatMap((kind) => Array(now[kind]).fill(kind));
    pips.forEach((kind, n) => add(model, 'circle', { class: kind, r: 0.16, cx: (n - (pips.length - 1) / 2) * 0.38, cy: -radius - 0.3 }));
  });
}

function list(frame) {
  byId('sides').replaceChildren();
  story.sides.forEach(({ name }, side) => {
    const section = add(byId('sides'), 'section');
    add(section, 'h2', { class: 'side' + side }, name + ': ' + frame.points[side] + ' VP');
    const table = add(section, 'table');
    frame.models.forEach((now, i) => {
      const model = story.models[i];
      if (model.side !== side) return;
      const gone = now.state === 'outOfAction' || now.state === 'left';
      const notes = [...(now.at ? [] : ['in reserve']), ...(now.state === 'down' ? ['Down'] : []), ...MARKERS.filter((kind) => now[kind]).map((kind) => now[kind] + ' ' + kind)];
      const row = add(table, 'tr', { class: gone ? 'gone' : i === frame.active ? 'active' : '', title: [model.profile, ...model.weapons].join('\\n') });
      add(row, 'td', {}, numberOf(i));
      const cell = add(row, 'td', {}, model.name + ' ');
      add(cell, 'small', {}, [model.unit, ...(gone ? [] : notes)].join(', '));
    });
  });
}

const slider = byId('step');
slider.max = frames.length - 1;
function show(step) {
  slider.value = step;
  const frame = frames[slider.value];
  byId('title').textContent = frame.title;
  slider.setAttribute('aria-valuetext', frame.title);
  byId('lines').replaceChildren();
  for (const line of frame.lines) add(byId('lines'), 'li', {}, line);
  draw(frame);
  list(frame);
}
slider.oninput = () => show(slider.value);
byId('back').onclick = () => show(Number(slider.value) - 1);
byId('next').onclick = () => show(Number(slider.value) + 1);
show(0);
`;

export function replayPage(story: Story): string {
  const { events: _events, outcome: _outcome, ...setting } = story;
  const rounded = (_key: string, value: unknown): unknown =>
    typeof value === 'number' ? Math.round(value * 100) / 100 : value;
  const data = JSON.stringify({ story: setting, frames: framesOf(story) }, rounded).replaceAll('<', '\\u003c');
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Battle replay</title>
<style>${STYLE}</style>
</head>
<body>
<header><h1 id="heading">Battle replay</h1><p id="setting">This page needs JavaScript.</p></header>
<main>
<div>
<svg viewBox="0 0 48 48" role="img" aria-label="The table from above"><g id="ground"></g><g id="play"></g></svg>
<small>A hollow base is Down, and × is Out of Action. Dots are blood (red), infection (green) and blessing (white). Yellow discs are the scenario's markers.</small>
</div>
<div>
<nav><button id="back">Back</button><input id="step" type="range" min="0" value="0" aria-label="Step" autofocus><button id="next">Next</button></nav>
<h2 id="title">Deployment</h2>
<ol id="lines" aria-live="polite"></ol>
<div id="sides"></div>
</div>
</main>
<script id="data" type="application/json">${data}</script>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
