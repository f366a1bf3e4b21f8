// What stands above a board. No link here is prefetched: each would be a page for the server to render.
import { Download, Search } from 'lucide-react';
import Form from 'next/form';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { buttonClass } from '../_components/button';
import { Link } from '../_components/link';

interface ChoicesProps {
  label: string;
  choices: { href: string; name: ReactNode; isChosen: boolean }[];
}

export function Choices({ label, choices }: ChoicesProps): ReactNode {
  return (
    <nav aria-label={label} className="flex w-fit flex-wrap rounded-lg border bg-sunken p-0.5">
      {choices.map(({ href, name, isChosen }) => (
        <Link
          key={href}
          href={href}
          prefetch={false}
          aria-current={isChosen ? 'page' : undefined}
          className="rounded-md px-3 py-1 text-sm font-medium whitespace-nowrap text-muted hover:text-ink aria-[current]:bg-surface aria-[current]:text-ink aria-[current]:shadow-xs"
        >
          {name}
        </Link>
      ))}
    </nav>
  );
}

interface NameSearchProps {
  action: string;
  search: string | undefined;
  /** Fields that the search keeps. */
  children?: ReactNode;
}

export function NameSearch({ action, search, children }: NameSearchProps): ReactNode {
  const t = useTranslations('boards');
  return (
    <Form
      action={action}
      prefetch={false}
      role="search"
      className="flex min-w-0 items-center gap-2"
    >
      {children}
      <input
        key={search}
        type="search"
        name="search"
        defaultValue={search}
        maxLength={80}
        aria-label={t('name')}
        placeholder={t('name')}
        className="field h-8 min-w-0 sm:w-44"
      />
      <button aria-label={t('search')} title={t('search')} className={buttonClass('plain', true)}>
        <Search className="size-4" />
      </button>
    </Form>
  );
}

export function CsvLink({ href }: { href: string }): ReactNode {
  return (
    <a download href={href} className={buttonClass('plain')}>
      <Download className="size-4" />
      CSV
    </a>
  );
}
