import { type Command, Option } from 'commander';
import { documentCommand } from '../arguments.ts';

export function declareChronicle(program: Command): void {
  documentCommand(program, 'chronicle <file>', "tell the campaign's story: standings, battles and careers")
    .addOption(new Option('--format <format>', 'Markdown, or a page to print').choices(['md', 'html']).default('md'))
    .action(async (file, options) => (await import('../actions/chronicle.ts')).tell(file, options));
}
