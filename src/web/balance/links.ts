import { use } from 'preact/compat';
import { linkTo } from '../shell/route.ts';
import { TableContext } from '../shell/table.ts';

/** Links to a study, or to the form, in the open campaign or else in the workbench's own page. */
export function useStudyLink(): (id?: string) => string {
  const key = use(TableContext)?.listing.key ?? 'workbench';
  return (id) => linkTo(key, 'balance', id);
}
