import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';

interface FoldProps {
  title: ReactNode;
  startsOpen: boolean;
  /** Its content is there while it is closed, so that a fault in it can be found. */
  children: (isOpen: boolean) => ReactNode;
}

export function Fold({ title, startsOpen, children }: FoldProps): ReactNode {
  const [isOpen, setIsOpen] = useState(startsOpen);
  return (
    <details
      open={isOpen}
      onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}
      className="group"
    >
      <summary className="flex list-none items-center gap-1.5 rounded-lg py-1.5 text-sm font-medium wrap-anywhere">
        <ChevronRight className="size-4 shrink-0 text-muted transition-transform group-open:rotate-90" />
        {title}
      </summary>
      <div className="space-y-3 py-2">{children(isOpen)}</div>
    </details>
  );
}
