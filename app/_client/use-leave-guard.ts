import { useEffect } from 'react';

/** Asks `question` before a link, the Back button, a reload or closing the tab loses the page. */
export function useLeaveGuard(question: string | null): void {
  useEffect(() => {
    if (question === null) return;
    const lifted = new AbortController();
    const { signal } = lifted;

    function askFirst(event: Event): void {
      if (window.confirm(question ?? '')) return;
      event.preventDefault();
      event.stopPropagation();
    }
    function onClick(event: MouseEvent): void {
      const link = (event.target as Element).closest('a');
      const opensElsewhere = event.ctrlKey || event.metaKey || event.shiftKey || link?.target;
      if (!link || opensElsewhere || link.hasAttribute('download')) return;
      // For another site, the browser asks by itself.
      if (link.origin === location.origin && link.pathname !== location.pathname) askFirst(event);
    }

    window.addEventListener('beforeunload', (event) => event.preventDefault(), { signal });
    document.addEventListener('click', onClick, { capture: true, signal });
    // Older browsers give no way to stop the Back button within a site.
    if ('navigation' in window) {
      window.navigation.addEventListener(
        'navigate',
        (event) => {
          const isBack = event.navigationType === 'traverse' && event.destination.sameDocument;
          if (isBack && event.cancelable) askFirst(event);
        },
        { signal },
      );
    }
    return () => lifted.abort();
  }, [question]);
}
