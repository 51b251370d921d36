// Pages that stand alone: no scripts, no requests, and users' text escaped wherever it goes.
import { cleanText } from '../../text/names.ts';

export function escapeHtml(text: string): string {
  return cleanText(text).replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
}

/** Markup that is already safe. */
export interface Html {
  markup: string;
}

type Part = Html | string | number | false | null | undefined | readonly Part[];

function markupOf(part: Part): string {
  if (typeof part === 'string' || typeof part === 'number') return escapeHtml(String(part));
  if (!part) return '';
  return 'markup' in part ? part.markup : part.map(markupOf).join('');
}

/** A template that escapes every string put into it. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return { markup: strings.map((string, i) => string + markupOf(parts[i])).join('') };
}

const BASE_STYLE = `
@page { margin: 12mm; }
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 190mm; color: #111; background: #fff; font-family: system-ui, sans-serif; overflow-wrap: break-word; }
@media screen { body { padding: 8mm 4mm; } }
h1, h2, h3, h4 { font-family: Georgia, serif; line-height: 1.15; break-after: avoid; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .3em .5em; border-bottom: .5pt solid #888; text-align: left; vertical-align: top; }
thead th { border-bottom: 1.2pt solid #111; }
tr { break-inside: avoid; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
`;

export function page(title: string, style: string, body: Part): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${{ markup: BASE_STYLE + style }}</style>
</head>
<body>
<main>
${body}
</main>
</body>
</html>
`.markup;
}
