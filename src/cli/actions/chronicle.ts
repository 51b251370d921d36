import { chronicle, chronicleOf } from '../../exchange/chronicle.ts';
import { openCampaign } from '../open.ts';
import { type OutputOptions, show } from '../output.ts';

export async function tell(file: string, options: OutputOptions & { format: 'md' | 'html' }): Promise<void> {
  const campaign = await openCampaign(file);
  show(options, chronicleOf(campaign), () => chronicle(campaign, options.format).trimEnd());
}
