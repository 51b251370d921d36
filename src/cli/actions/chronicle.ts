import { chronicle, chronicleOf } from '../../exchange/chronicle.ts';
import { openCampaign } from '../open.ts';
import { show } from '../output.ts';

export async function tell(file: string, options: { format: 'md' | 'html'; json?: boolean }): Promise<void> {
  const campaign = await openCampaign(file);
  show(options, chronicleOf(campaign), () => chronicle(campaign, options.format).trimEnd());
}
