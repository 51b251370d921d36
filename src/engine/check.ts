import { rulesetFaults } from '../rules/check/index.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import type { Ruleset } from '../rules/schema.ts';
import { isSetUp } from '../rules/step-rules.ts';
import { hint, squash } from '../text/names.ts';
import { madeSteps, REGISTERED, rulebook, SEQUENCE_STEPS } from './registry.ts';

/** The sequence must name steps that there are, with their settings. */
function* sequenceFaults(book: Rulebook): Generator<string> {
  const made = madeSteps(book).map(({ name }) => name);
  for (const name of made) {
    const twin = REGISTERED.find((each) => squash(each.name) === squash(name));
    if (twin) yield `steps.${name}: there is already a step called ${twin.name}. Pick another name.`;
    else if (made.find((each) => squash(each) === squash(name)) !== name)
      yield `steps.${name}: is defined twice. Keep one.`;
  }
  for (const [i, name] of book.rules.sequence.entries()) {
    const step = SEQUENCE_STEPS.get(name);
    if (step && !isSetUp(book.rules, step)) yield `${name}: is missing, and the sequence plays it. Add its settings.`;
    if (!step && !made.includes(name))
      yield `sequence[${i}]: there is no step called "${name}". ${hint(name, [...SEQUENCE_STEPS.keys(), ...made])} One of your own goes under steps.`;
  }
}

/** Why a ruleset cannot be played. */
export function playFaults(rules: Ruleset): string[] {
  return [...sequenceFaults(rulebook(rules)), ...rulesetFaults(rulebook(rules))];
}
