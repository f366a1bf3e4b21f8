import type { ReactNode } from 'react';
import { type SearchParams, titled } from '@/app/_server/visit';
import { AccountPage } from '../account-page';

export const generateMetadata = titled('signUp');

export default function SignUpPage({ searchParams }: { searchParams: SearchParams }): ReactNode {
  return <AccountPage purpose="signUp" searchParams={searchParams} />;
}
