import { useCallback, useEffect, useRef } from 'react';
import { type Api, useApi } from '@/app/_client/api';

/** For a store that outlives a change of the site's language: its errors follow that change. */
export function useCurrentApi(): Api {
  const api = useApi();
  const current = useRef(api);
  useEffect(() => void (current.current = api), [api]);
  return useCallback<Api>((route, input, options) => current.current(route, input, options), []);
}
