import { useRedraw } from '../shell/drawing.ts';

/**
 * Wraps a box's change handler. A box is put back to its value only when it is drawn, so a change that is turned down
 * must draw it too, or it would show what will not be saved.
 */
export function useShowing(): <Box>(take: (box: Box) => unknown) => (event: { currentTarget: Box }) => void {
  const redraw = useRedraw();
  return (take) =>
    ({ currentTarget }) => {
      take(currentTarget);
      redraw();
    };
}
