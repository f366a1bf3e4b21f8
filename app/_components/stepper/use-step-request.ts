import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { StepRequest } from './stepping';

interface StepRequests {
  request: StepRequest | null;
  open: (request: StepRequest) => void;
  /** `restore` shows again whatever opened it, which then gets the focus back. */
  close: (restore?: () => void) => void;
}

export function useStepRequest(): StepRequests {
  const [request, setRequest] = useState<StepRequest | null>(null);
  const opener = useRef<Element>(null);
  return {
    request,
    open(next) {
      if (!request) opener.current = document.activeElement;
      setRequest(next);
    },
    close(restore) {
      flushSync(() => {
        setRequest(null);
        restore?.();
      });
      if (opener.current instanceof HTMLElement) opener.current.focus();
    },
  };
}
