import type { ReactNode } from 'preact/compat';
import { DEFAULT_RULESET } from '../../games/index.ts';
import { Campaign } from '../../history/campaign.ts';
import type { Ruleset } from '../../rules/schema.ts';
import { Form, TextField } from '../controls/fields.tsx';
import { useDraft } from '../shell/drafts.ts';
import { RulesetPicker } from './ruleset-picker.tsx';
import { useStart } from './use-start.ts';

export function NewCampaign(): ReactNode {
  const draft = useDraft('campaign', { title: '', seed: '', ruleset: DEFAULT_RULESET as string | Ruleset });
  const { title, seed, ruleset } = draft.value;
  const { busy, start } = useStart();
  const create = (): Promise<Campaign> => Campaign.create({ ruleset, seed: seed.trim() || undefined });
  return (
    <Form onSubmit={() => start(title.trim() || 'My campaign', create).then((made) => made && draft.discard())}>
      <TextField
        label="Campaign name"
        placeholder="My campaign"
        maxLength={80}
        value={title}
        onChange={(title) => draft.change({ title })}
      />
      <RulesetPicker value={ruleset} onChange={(ruleset) => draft.change({ ruleset })} />
      <TextField
        label="Dice seed (optional)"
        placeholder="Random"
        value={seed}
        onChange={(seed) => draft.change({ seed })}
      />
      <div className="dock">
        <button type="submit" className="primary" disabled={busy}>
          Create campaign
        </button>
      </div>
    </Form>
  );
}
