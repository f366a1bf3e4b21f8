import { useTranslations } from 'next-intl';
import {
  type ComponentType,
  type ReactNode,
  useEffect,
  useState,
  useSyncExternalStore,
} from 'react';
import { Button } from './button';
import { Notice } from './feedback';

const neverChanges = () => () => {};

export interface LazyPart<Props> {
  (props: Props): ReactNode;
  /** Fetches it ahead of need. */
  preload(): void;
}

/**
 * A component whose script is fetched when it is first shown. Without a connection it offers to try
 * again, where `next/dynamic` would replace the whole page, editor and all, with an error.
 */
export function lazyPart<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  placeholder: ReactNode = null,
): LazyPart<Props> {
  const loaded: { Component?: ComponentType<Props> } = {};
  const fetchPart = async () => void (loaded.Component ??= await load());

  function Part(props: Props): ReactNode {
    const t = useTranslations('common');
    const [state, setState] = useState<'loading' | 'ready' | 'failed'>('loading');
    // The server never has it, so neither may a page that is being hydrated.
    const isHydrated = useSyncExternalStore(
      neverChanges,
      () => true,
      () => false,
    );
    useEffect(() => {
      if (state === 'loading')
        fetchPart().then(
          () => setState('ready'),
          () => setState('failed'),
        );
    }, [state]);

    if (isHydrated && loaded.Component) return <loaded.Component {...props} />;
    if (state !== 'failed') return placeholder;
    const retry = <Button onClick={() => setState('loading')}>{t('retry')}</Button>;
    return (
      <div className="p-3">
        <Notice tone="bad" action={retry}>
          {t('unreachable')}
        </Notice>
      </div>
    );
  }
  return Object.assign(Part, { preload: () => void fetchPart().catch(() => {}) });
}
