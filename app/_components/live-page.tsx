'use client';

import type { ReactNode } from 'react';
import type { InputOf, StreamRoute } from '@/lib/api/routes';
import { useLivePage } from '../_client/use-live-page';
import { LostConnection } from './lost-connection';

type LivePageProps = { [R in StreamRoute]: { route: R } & InputOf<R> }[StreamRoute];

/** Has the page drawn anew after each event of a route. */
export function LivePage(props: LivePageProps): ReactNode {
  return useLivePage(props.route, props) && <LostConnection />;
}
