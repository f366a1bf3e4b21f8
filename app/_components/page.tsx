import type { ReactNode } from 'react';

interface PageProps {
  title: ReactNode;
  lead?: ReactNode;
  above?: ReactNode;
  children: ReactNode;
}

export function Page({ title, lead, above, children }: PageProps): ReactNode {
  return (
    <div className="mx-auto max-w-5xl space-y-6 px-4 py-8 sm:py-12">
      <header className="space-y-2">
        {above}
        <h1 className="text-2xl font-bold tracking-tight sm:text-3xl">{title}</h1>
        {lead && <p className="max-w-3xl wrap-anywhere text-muted">{lead}</p>}
      </header>
      {children}
    </div>
  );
}

/** A small card in the middle of the window, for a form or a message. */
export function Panel({ title, lead, children }: Omit<PageProps, 'above'>): ReactNode {
  return (
    <div className="mx-auto max-w-md px-4 py-10 sm:py-20">
      <div className="card space-y-5 p-6 sm:p-8">
        <header className="space-y-1.5">
          <h1 className="text-xl font-bold">{title}</h1>
          {lead && <p className="text-sm text-muted">{lead}</p>}
        </header>
        {children}
      </div>
    </div>
  );
}

export function Section({ title, lead, children }: Omit<PageProps, 'above'>): ReactNode {
  return (
    <section className="space-y-3">
      <header className="space-y-1">
        <h2 className="text-lg font-bold">{title}</h2>
        {lead && <p className="max-w-3xl text-sm text-muted">{lead}</p>}
      </header>
      {children}
    </section>
  );
}
