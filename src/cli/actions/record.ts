import { starterFactions } from '../../commands/starters.ts';
import { rulebook } from '../../engine/registry.ts';
import { Campaign } from '../../history/campaign.ts';
import { FileStore } from '../../node/file-store.ts';
import { doubts } from '../../rules/check/index.ts';
import { atFile, withRetries } from '../open.ts';
import { dim, show, warn } from '../output.ts';
import { showRecorded, waitingText } from '../terminal/recorded.ts';

export async function start(file: string, options: { ruleset: string; seed?: string; json?: boolean }): Promise<void> {
  const ruleset = (await import('../../node/files.ts')).loadRuleset(options.ruleset);
  const { id, seed, rules } = await atFile(file, () =>
    Campaign.create({ ruleset, seed: options.seed, store: new FileStore(file) }),
  );
  warn(doubts(rulebook(rules)));
  const [faction] = starterFactions(rules);
  show(options, { file, id, ruleset: rules.name, seed }, () =>
    [
      `Started ${file} under ${rules.name}, with the seed ${seed}.`,
      dim(
        faction === undefined
          ? `Add a roster file: warledger add ${file} ROSTER`
          : `Add a roster file, or a faction's starter warband: warledger add ${file} "${faction}"`,
      ),
    ].join('\n'),
  );
}

export async function withdraw(file: string, warband: string, options: { json?: boolean }): Promise<void> {
  showRecorded(options, await withRetries(file, (campaign) => campaign.withdraw(warband)));
}

interface AdjustOptions {
  reason: string;
  warband?: string;
  fighter?: string;
  recruit?: string;
  json?: boolean;
}

export function adjust(file: string, changes: string[], options: AdjustOptions): Promise<void> {
  const { reason, warband, fighter, recruit } = options;
  const about = recruit === undefined ? { fighter } : { recruit: { unit: recruit, name: fighter } };
  return withRetries(file, async (campaign) => {
    showRecorded(options, await campaign.adjust({ reason, warband, changes, ...about }), () =>
      waitingText(campaign, file),
    );
  });
}
