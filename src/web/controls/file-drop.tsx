import { FileUp } from 'lucide-preact';
import { type ReactNode, useState } from 'preact/compat';
import { attempt } from '../shell/notices.tsx';

interface FileDropProps {
  label: string;
  hint: string;
  onFile(file: File): Promise<unknown>;
}

/** Takes a file that is picked or dropped. Files are known by their content, so any type is let in. */
export function FileDrop({ label, hint, onFile }: FileDropProps): ReactNode {
  const [over, setOver] = useState(false);
  return (
    <label className={over ? 'file-drop over' : 'file-drop'}>
      <FileUp />
      <span className="named">
        <strong>{label}</strong>
        <small>{hint}</small>
      </span>
      <input
        type="file"
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={async ({ currentTarget: box }) => {
          const file = box.files?.[0];
          if (file) await attempt(() => onFile(file));
          // So that the same file can be picked again once it is mended.
          box.value = '';
        }}
      />
    </label>
  );
}
