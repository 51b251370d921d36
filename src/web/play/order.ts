import type { Draft } from '../../commands/draft.ts';
import { pendingFor } from '../../engine/decide.ts';
import type { Prompt } from '../../engine/prompt.ts';

/** Takes suggestions until the step is over, and tells what they were. */
export function shop(draft: Draft, { warbandId, step, key }: Prompt): string[] {
  const order: string[] = [];
  const battle = key.slice(0, key.indexOf('/') + 1);
  for (;;) {
    const prompt = pendingFor(draft.position, warbandId)?.prompt;
    if (prompt?.step !== step || !prompt.key.startsWith(battle)) return order;
    draft.answer(undefined, { warband: prompt.warband });
    const option = prompt.options?.find(({ id }) => id === prompt.suggested);
    if (prompt.purpose !== 'deal') order.push(`${order.pop() ?? prompt.text} → ${option?.label}`);
    else if (option?.group) order.push(option.detail ? `${option.label} (${option.detail})` : option.label);
  }
}
