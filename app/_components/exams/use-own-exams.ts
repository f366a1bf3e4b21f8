import { useEffect, useEffectEvent, useState } from 'react';
import { useApi } from '@/app/_client/api';
import { useEventStream } from '@/app/_client/use-event-stream';
import type { OwnExams } from '@/lib/schemas';
import { type OpenWork, sendLeftWork } from '../../problems/[slug]/saving/left-work';
import { setServerClock, useIsClockSteady } from './server-clock';

interface Following extends OwnExams {
  isLost: boolean;
}

/** Keeps the exams that the page was drawn with current, and the server's clock with them. */
export function useOwnExams(drawn: OwnExams, accountId: string, open?: OpenWork): Following {
  const api = useApi();
  const [heard, setHeard] = useState<OwnExams>();
  const latest = heard && heard.now >= drawn.now ? heard : drawn;
  const isSteady = useIsClockSteady(latest.exams.some(({ isRunning }) => isRunning));
  const isLost = useEventStream('GET /exams/events', isSteady ? {} : null, (event) => {
    setServerClock(event.now);
    setHeard(event);
  });
  // Only what was just heard will do: a page from the browser's history may know of no exam.
  const sendLeft = useEffectEvent(() => heard && sendLeftWork(api, accountId, heard.exams, open));
  useEffect(() => void sendLeft(), [heard, open?.examId]);
  return { ...latest, isLost };
}
