import type { Command } from 'commander';
import { command, wholeNumber } from '../arguments.ts';

export function declareWeb(program: Command): void {
  command(program, 'web', 'serve the web app')
    .option('--port <port>', 'the port to listen on; 0 takes any free one', wholeNumber(0, 65_535), 4646)
    .option('--host [address]', 'serve your network too, or listen on one address (default: this computer only)')
    .action(async (options) => (await import('../actions/web.ts')).web(options));
}
