// The published JSON Schemas, made from the zod schemas that the readers use.

import { z } from 'zod';
import { reportSchema } from '../src/commands/report-form.ts';
import { rosterSchema } from '../src/commands/roster-form.ts';
import { rulesetSchema } from '../src/engine/registry.ts';
import { DEFAULT_RULESET } from '../src/games/index.ts';
import { resolveRuleset } from '../src/games/resolve.ts';
import { FORMAT, headerSchema, writeSchema } from '../src/history/log/format.ts';
import { specSchema } from '../src/simulation/plan/spec.ts';

type Schema = z.core.JSONSchema.BaseSchema;

/** A house rule states only what differs: any key may be missing or null. Lists are replaced whole. */
function changesTo(schema: Schema): Schema {
  if (schema.type !== 'object') return schema;
  const orNull = (inner: unknown): Schema => ({ anyOf: [changesTo(inner as Schema), { type: 'null' }] });
  const { required: _none, propertyNames: _any, properties = {}, additionalProperties, ...rest } = schema;
  return {
    ...rest,
    properties: {
      $replace: { const: true },
      ...Object.fromEntries(Object.entries(properties).map(([key, inner]) => [key, orNull(inner)])),
    },
    additionalProperties: additionalProperties ? orNull(additionalProperties) : false,
  };
}

function houseRules(): Schema {
  const changes = changesTo(z.toJSONSchema(rulesetSchema, { io: 'input' }));
  const parent: Schema = { type: 'string', description: 'A built-in ruleset, or a path from this file' };
  return {
    ...changes,
    properties: { $schema: { type: 'string' }, extends: parent, ...changes.properties },
    anyOf: [{ required: ['extends'] }, { required: ['sequence'] }],
  };
}

/** By path from the project's root. */
export function jsonSchemas(): Record<string, Schema> {
  const titled = (title: string, schema: Schema): Schema => ({ title: `Warledger ${title}`, ...schema });
  return {
    [`events/log-${FORMAT}.schema.json`]: titled(
      `log line, format ${FORMAT}`,
      z.toJSONSchema(z.union([headerSchema, writeSchema]), { reused: 'ref' }),
    ),
    'schemas/roster.schema.json': titled('roster', z.toJSONSchema(rosterSchema)),
    'schemas/battle.schema.json': titled(
      'battle report',
      z.toJSONSchema(reportSchema(resolveRuleset(DEFAULT_RULESET))),
    ),
    'schemas/house-rules.schema.json': titled('house rules', houseRules()),
    'schemas/simulation.schema.json': titled('simulation spec', z.toJSONSchema(specSchema)),
  };
}
