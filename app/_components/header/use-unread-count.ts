import { useEffect, useRef, useState } from 'react';
import { useEventStream } from '@/app/_client/use-event-stream';

const EXAM_PAUSE_MS = 60_000;

/** A tab says that it takes the stream over, that it gives it up, or what the stream said. */
type Message = { tookAt: number } | { isFree: true } | { unread: number };

/**
 * A browser opens only six connections to a host. So one tab follows the stream and tells the others,
 * and during an exam it lets go, to leave the connections for saving and submitting.
 */
export function useUnreadCount(initial: number): number {
  const [unread, setUnread] = useState(initial);
  const [isFollowing, setIsFollowing] = useState(true);
  const [isPaused, setIsPaused] = useState(false);
  const channel = useRef<BroadcastChannel>(null);

  useEffect(() => {
    const tabs = (channel.current = new BroadcastChannel('nemo.inbox'));
    const say = (message: Message) => tabs.postMessage(message);
    let tookAt = 0;
    function claim(): void {
      // The random part decides between tabs that claim it in the same millisecond.
      tookAt = Date.now() + Math.random();
      say({ tookAt });
    }
    function takeOver(): void {
      if (document.hidden) return;
      claim();
      setIsFollowing(true);
    }
    const giveUp = () => say({ isFree: true });
    tabs.onmessage = ({ data }: MessageEvent<Message>) => {
      if ('unread' in data) setUnread(data.unread);
      else if ('isFree' in data) takeOver();
      else if (data.tookAt > tookAt) setIsFollowing(false);
    };
    if (!document.hidden) claim();
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', () => (document.hidden ? giveUp() : takeOver()), {
      signal,
    });
    window.addEventListener('pagehide', giveUp, { signal });
    return () => {
      listening.abort();
      giveUp();
      tabs.close();
    };
  }, []);

  useEffect(() => {
    if (!isPaused) return;
    const timer = window.setTimeout(() => setIsPaused(false), EXAM_PAUSE_MS);
    return () => window.clearTimeout(timer);
  }, [isPaused]);

  useEventStream('GET /inbox/events', isFollowing && !isPaused ? {} : null, (state) => {
    setUnread(state.unread);
    setIsPaused(state.isInExam);
    channel.current?.postMessage({ unread: state.unread } satisfies Message);
  });
  return unread;
}
