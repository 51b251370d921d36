// A plain document, written once and printed as Markdown or HTML.
import { cleanText } from '../../text/names.ts';
import { type Html, html, page } from './html.ts';

/** A line, with an optional opening in bold. */
export interface Line {
  lead?: string;
  text: string;
  under?: readonly string[];
}

export type Block =
  | { type: 'heading'; level: 1 | 2 | 3 | 4; text: string }
  | ({ type: 'paragraph' } & Line)
  | { type: 'list'; items: readonly Line[] }
  | { type: 'table'; header: readonly string[]; rows: readonly (readonly (string | number)[])[] };

function escapeMarkdown(text: string): string {
  return (
    cleanText(text)
      .replace(/[\\`*_[\]<>|~#$]|&(?=#?\w+;)|^[-+=]|(?<=^\d+)[.)](?= |$)|:(?=\/\/)|(?<=\bwww)\./gi, '\\$&')
      // Chat programs page people at "@everyone" even after a backslash.
      .replace(/@(?=\S)/g, '@\u200b')
  );
}

function markdownLine({ lead, text }: Line): string {
  return [lead && `**${escapeMarkdown(lead)}**`, escapeMarkdown(text)].filter(Boolean).join(' ');
}

function markdownBlock(block: Block): string {
  switch (block.type) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${escapeMarkdown(block.text)}`;
    case 'paragraph':
      return markdownLine(block);
    case 'list':
      return block.items
        .flatMap((item) => [
          `- ${markdownLine(item)}`,
          ...(item.under ?? []).map((text) => `  - ${escapeMarkdown(text)}`),
        ])
        .join('\n');
    case 'table': {
      const rule = block.header.map((_, i) => (typeof block.rows[0]?.[i] === 'number' ? '--:' : '---'));
      const rows = block.rows.map((row) => row.map((cell) => (typeof cell === 'number' ? cell : escapeMarkdown(cell))));
      return [block.header, rule, ...rows].map((row) => `| ${row.join(' | ')} |`).join('\n');
    }
  }
}

export function toMarkdown(blocks: readonly Block[]): string {
  return `${blocks.map(markdownBlock).filter(Boolean).join('\n\n')}\n`;
}

function htmlLine({ lead, text, under = [] }: Line): Html {
  const nested = under.length > 0 && html`<ul>${under.map((each) => html`<li>${each}</li>`)}</ul>`;
  return html`${lead && html`<b>${lead}</b> `}${text}${nested}`;
}

function htmlBlock(block: Block): Html {
  switch (block.type) {
    case 'heading':
      return html`<h${block.level}>${block.text}</h${block.level}>\n`;
    case 'paragraph':
      return html`<p>${htmlLine(block)}</p>\n`;
    case 'list':
      return html`${block.items.length > 0 && html`<ul>\n${block.items.map((item) => html`<li>${htmlLine(item)}</li>\n`)}</ul>\n`}`;
    case 'table': {
      const kind = (i: number): string => (typeof block.rows[0]?.[i] === 'number' ? 'number' : 'text');
      const header = block.header.map((cell, i) => html`<th scope="col" class="${kind(i)}">${cell}</th>`);
      const rows = block.rows.map(
        (row) =>
          html`<tr>${row.map((cell, i) => html`<td class="${kind(i)}" data-name="${block.header[i]}">${cell}</td>`)}</tr>\n`,
      );
      return html`<table>\n<thead><tr>${header}</tr></thead>\n<tbody>\n${rows}</tbody>\n</table>\n`;
    }
  }
}

const STYLE = `
body { font-size: 11pt; line-height: 1.45; }
h2 { margin-top: 1.8em; padding-bottom: .2em; border-bottom: 1.2pt solid #111; }
h3 { margin: 1.5em 0 .4em; }
p, ul { margin: .4em 0; }
li ul { margin: 0 0 .4em; color: #333; }
@media screen and (max-width: 36em) {
  thead, td:empty { display: none; }
  tr { display: flex; flex-wrap: wrap; gap: 0 .9em; padding: .5em 0; border-bottom: .5pt solid #888; }
  td { padding: 0; border: 0; font-weight: bold; }
  td::before { content: attr(data-name) " "; color: #444; font-size: .85em; font-weight: normal; }
}
`;

export function toHtml(title: string, blocks: readonly Block[]): string {
  return page(title, STYLE, blocks.map(htmlBlock));
}
