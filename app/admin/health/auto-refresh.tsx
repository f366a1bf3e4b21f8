'use client';

import { useRouter } from 'next/navigation';
import { useEffect } from 'react';

const EVERY_MS = 5000;

/** No event would do: a queue that is stuck sends none, and its wait still grows. */
export function AutoRefresh(): null {
  const router = useRouter();
  useEffect(() => {
    const timer = window.setInterval(() => document.hidden || router.refresh(), EVERY_MS);
    return () => window.clearInterval(timer);
  }, [router]);
  return null;
}
