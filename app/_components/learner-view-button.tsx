'use client';

import { Eye, EyeOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { LEARNER_VIEW_COOKIE } from '@/lib/access/learner-view';
import { Button } from './button';

interface LearnerViewButtonProps {
  classId: number;
  /** Whether it enters the view, or leaves it. */
  enters?: boolean;
  children: ReactNode;
}

export function LearnerViewButton({
  classId,
  enters,
  children,
}: LearnerViewButtonProps): ReactNode {
  function change(): void {
    const value = enters ? `${classId}` : '; max-age=0';
    document.cookie = `${LEARNER_VIEW_COOKIE}=${value}; path=/; samesite=lax`;
    // A full load, so that no page is remembered as the other role saw it.
    window.location.replace(`/classes/${classId}`);
  }
  return (
    <Button icon={enters ? Eye : EyeOff} onClick={change}>
      {children}
    </Button>
  );
}
