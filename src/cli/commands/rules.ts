import type { Command } from 'commander';
import { command, documentCommand } from '../arguments.ts';

const actions = () => import('../actions/rules.ts');

export function declareRules(program: Command): void {
  const rules = program.command('rules').description('list, show, check and adopt rulesets');
  command(rules, 'list', 'list the built-in rulesets').action(async (options) => (await actions()).list(options));
  documentCommand(
    rules,
    'show [ruleset] [path]',
    'print a ruleset, a house-rule file or the rules of a campaign, or one part such as promote.target',
  ).action(async (ruleset, path, options) => (await actions()).showRules(ruleset, path, options));
  command(rules, 'check <ruleset>', 'check a house-rule file, and list what it changes').action(
    async (ruleset, options) => (await actions()).check(ruleset, options),
  );
  documentCommand(rules, 'chart [step]', 'print the state machines as Mermaid')
    .option('--ruleset <name-or-file>', 'a house-rule file or a campaign, for the steps of its own')
    .action(async (step, options) => (await actions()).chart(step, options));
  command(rules, 'adopt <file> <ruleset>', "change a campaign's rules from each warband's next battle").action(
    async (file, ruleset, options) => (await actions()).adopt(file, ruleset, options),
  );
}
