import { type RefCallback, useCallback, useState } from 'react';

const WIDTH_UNTIL_MEASURED = 600;

/** An element's width in pixels, and the ref that follows it. */
export function useWidth(): [number, RefCallback<Element>] {
  const [width, setWidth] = useState(WIDTH_UNTIL_MEASURED);
  const follow = useCallback((element: Element) => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(contentRect.width));
    observer.observe(element);
    return () => observer.disconnect();
  }, []);
  return [width, follow];
}
