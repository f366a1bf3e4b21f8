import type { DOMAttributes, DragEvent } from 'react';

function takeIfFiles(event: DragEvent): boolean {
  if (!event.dataTransfer.types.includes('Files')) return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** Handlers that let an element take dropped files. Anything else that is dragged passes by. */
export function acceptsFiles(
  onFiles: (files: File[]) => void,
): Pick<DOMAttributes<HTMLElement>, 'onDragOver' | 'onDrop'> {
  return {
    onDragOver: takeIfFiles,
    onDrop(event) {
      const { files } = event.dataTransfer;
      if (takeIfFiles(event) && files.length > 0) onFiles([...files]);
    },
  };
}
