import type { ReactNode } from 'react';
import { BrowserMessages } from '../_server/browser-messages';

export default function ClassesLayout({ children }: { children: ReactNode }): ReactNode {
  return <BrowserMessages part="classes">{children}</BrowserMessages>;
}
