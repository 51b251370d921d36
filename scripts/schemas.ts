import { writeFileSync } from 'node:fs';
import { jsonSchemas } from './json-schemas.ts';

for (const [path, schema] of Object.entries(jsonSchemas())) writeFileSync(path, `${JSON.stringify(schema, null, 1)}\n`);
