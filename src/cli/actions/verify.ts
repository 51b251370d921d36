import { FileStore } from '../../node/file-store.ts';
import { plural } from '../../text/words.ts';
import { Refusal } from '../../validation/refusal.ts';
import { atFile, openCampaign } from '../open.ts';
import { show, warn } from '../output.ts';

export async function verify(
  file: string,
  options: { strict?: boolean; repair?: boolean; json?: boolean },
): Promise<void> {
  const repaired = options.repair ? await atFile(file, () => new FileStore(file).repair()) : undefined;
  const campaign = await openCampaign(file);
  const { entries, differences } = campaign.verify();
  const torn = campaign.warnings.length > 0;
  // A write that a crash cut short was never acknowledged. A bad line that reaches its newline was, and is damage.
  const damaged = torn && (await campaign.store.read()).at(-1) === 0x0a;
  const ok = !damaged && !(options.strict && (torn || differences.length > 0));
  warn(differences.map(({ entry, text }) => `entry ${entry}: ${text}`));
  show(options, { ok, entries, differences, torn, repaired: repaired ?? null }, () =>
    [
      ...(repaired ? [`Cut the log before line ${repaired.line}. The original is kept as ${repaired.original}.`] : []),
      `${plural(entries, 'entry', 'entries')} checked. ${differences.length === 0 ? "Today's rules decide each one as the log has it." : `Today's rules differ on ${differences.length}; the log's version stands.`}`,
    ].join('\n'),
  );
  if (!ok && torn)
    throw new Refusal(
      `${file}: its last line is ${damaged ? 'damaged' : 'torn'}. "verify --repair" cuts it off and keeps the original.`,
    );
  if (!ok) throw new Refusal(`${file}: today's rules differ from the log, and --strict was given.`);
}
