// Appends adjustments to a log, printing each one's reason once it is acknowledged. Arguments: file, name, count.
import { writeSync } from 'node:fs';
import { Campaign, StaleCampaign } from '../../dist/index.js';
import { FileStore } from '../../dist/node/file-store.js';

const [file, name, count] = process.argv.slice(2);
let campaign = await Campaign.open(new FileStore(file));
writeSync(1, 'ready\n');
for (let i = 0; i < Number(count); ) {
  try {
    await campaign.adjust({ changes: ['scrap+=1'], reason: `${name}-${i}` });
    writeSync(1, `${name}-${i++}\n`);
  } catch (error) {
    if (!(error instanceof StaleCampaign)) throw error;
    campaign = await Campaign.open(campaign.store);
  }
}
