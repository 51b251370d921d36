import { type Command, InvalidArgumentError, Option } from 'commander';
import { command, documentCommand, repeated, wholeNumber } from '../arguments.ts';

function precision(text: string): { metric?: string; halfWidth: number } {
  const [, metric, number = '', percent] = /^(?:([^=]+)=)?±?(\d*\.?\d+)(%?)$/.exec(text.trim()) ?? [];
  if (!(Number(number) > 0)) throw new InvalidArgumentError('Give a number above 0, as in 0.05 or deaths=0.1.');
  return { metric, halfWidth: Number(number) / (percent ? 100 : 1) };
}

function setting(text: string, earlier?: readonly string[]): string[] {
  if (!/^[^=]+=./.test(text)) throw new InvalidArgumentError('Give a path and a value, as in promote.target=5.');
  return repeated(text, earlier);
}

const commaList = (text: string): string[] => text.split(',').map((each) => each.trim());

function withTrials(declared: Command, what: string): Command {
  return declared
    .option('--trials <T>', `${what} to play (default: 2000)`, wholeNumber(1, 1_000_000_000))
    .option('--seed <S>', 'equal seeds give equal results (default: 1)')
    .option('--set <PATH=VALUE>', 'change a ruleset, battle-model or roster setting (repeatable)', setting)
    .option('--scenario <S>', 'on the table, a scenario by name or number, or all (default: those open to the game)')
    .option(
      '--tactics <T[,T]>',
      'on the table, for all or for each: balanced, aggressive, cautious or random',
      commaList,
    )
    .option('--report <FILE>', 'write the result as a page')
    .option('--csv [FILE]', 'write tidy rows, to stdout if no file is named')
    .option('--workers <W>', 'threads (default: one for each core)', wholeNumber(1, 256))
    .addOption(
      new Option('--queue <URL>', 'send the trials to `warledger worker`s through Redis').conflicts('workers'),
    );
}

const FIGHT_EXAMPLES = `
Examples:
  warledger fight "New Antioch" "Black Grail"             two starter warbands
  warledger fight mine.json theirs.json --scenario I      two rosters, in one scenario
  warledger fight Us Them --campaign club.jsonl           our next game
  warledger fight mine.json "Black Grail" --trial 3 --replay battle.html`;

export function declareFight(program: Command): void {
  withTrials(documentCommand(program, 'fight <A> <B>', 'play two warbands against each other on a table'), 'battles')
    .option('--ruleset <RULES>', "a built-in ruleset or a file (default: the campaign's, or trench-crusade-1.0.2)")
    .option('--campaign <FILE>', 'a campaign whose warbands A and B may name')
    .option(
      '--game <N>',
      'play this game of a campaign: its scenarios, and best forces within its limits',
      wholeNumber(1, 100),
    )
    .addOption(
      new Option('--trial <K>', 'with --replay, the battle to show (default: 1)').argParser(
        wholeNumber(1, 1_000_000_000),
      ),
    )
    .addOption(new Option('--replay <FILE>', 'write one battle as a page, move by move').conflicts(['report', 'csv']))
    .addHelpText('after', FIGHT_EXAMPLES)
    .action(async (first, second, flags, self: Command) => {
      if (flags.trial !== undefined && flags.replay === undefined)
        self.error('error: --trial K goes with --replay FILE.html.');
      if (flags.csv === true && flags.json) self.error('error: --json and --csv would both print. Give --csv a file.');
      await (await import('../actions/fight.ts')).fightAction(first, second, flags);
    });
}

const EXAMPLES = `
Examples:
  warledger simulate --sweep promote.target=4,5           what if a 4 or a 5 promoted?
  warledger simulate season.yaml --compare house.yaml     what do our house rules change?
  warledger simulate --model table                        play every battle out on a table
  warledger simulate --from club.jsonl --battles 8        who can still win our league?
  warledger simulate --trial 17 --log odd.jsonl           open one trial as a campaign`;

export function declareSimulate(program: Command): void {
  withTrials(
    documentCommand(program, 'simulate [SPEC]', 'play a campaign many times over, and measure its balance'),
    'campaigns',
  )
    .addOption(
      new Option('--model <MODEL>', 'draw battles from rates, or play them out on a table (default: rates)').choices([
        'rates',
        'table',
      ]),
    )
    .option('--ruleset <RULES>', "a built-in ruleset or a file, in place of the spec's")
    .option('--battles <N>', 'the length of the season, for each warband (default: 12)', wholeNumber(1, 100))
    .option('--policy <NAME>', 'how choices are made: suggested, random or thrifty')
    .option('--compare <RULES...>', 'play other rulesets on the same dice, and show the differences')
    .option('--sweep <PATH=VALUES>', 'try each value, as in 4,5,6 or 0..1:0.25 (repeat it for a grid)', setting)
    .option('--from <FILE>', 'forecast a real campaign from where it stands')
    .option('--fit <FILE>', "take the battle model's rates from a campaign's battles")
    .option('--precision <[METRIC=]WIDTH>', 'stop once the interval is within this much of the mean', precision)
    .addOption(
      new Option('--trial <K>', 'replay trial K alone, and write it to --log')
        .argParser(wholeNumber(1, 1_000_000_000))
        .conflicts(['report', 'csv']),
    )
    .option('--variant <N>', 'with --trial, the variant to replay (default: 0, the baseline)', wholeNumber(0))
    .option('--log <FILE>', 'the new campaign log for --trial')
    .addOption(new Option('--driver <DRIVER>', 'what runs the rules').choices(['compiled', 'statechart']))
    .addHelpText('after', EXAMPLES)
    .action(async (spec, options, self: Command) => {
      if ((options.trial === undefined) !== (options.log === undefined))
        self.error('error: --trial K and --log FILE go together.');
      if (options.variant !== undefined && options.trial === undefined)
        self.error('error: --variant goes with --trial K --log FILE.');
      // In `simulate --csv season.yaml`, the file is the spec and must not be written over.
      const misread = spec === undefined && /\.(ya?ml|json)$/i.test(String(options.csv));
      const flags = misread ? { ...options, csv: true } : options;
      if (flags.csv === true && flags.json) self.error('error: --json and --csv would both print. Give --csv a file.');
      await (await import('../actions/simulate.ts')).simulateAction(misread ? options.csv : spec, flags);
    });

  command(program, 'worker [URL]', 'play trials for `simulate --queue` and `fight --queue`, until stopped')
    .option('--queue <URL>', 'the Redis server, as in redis://localhost:6379')
    .option('--workers <W>', 'threads (default: one for each core)', wholeNumber(1, 256))
    .action(async (url, options, self: Command) => {
      const queue =
        url ?? options.queue ?? self.error('error: name the Redis server, as in --queue redis://HOST:PORT.');
      await (await import('../actions/worker.ts')).workerAction(queue, options);
    });
}
