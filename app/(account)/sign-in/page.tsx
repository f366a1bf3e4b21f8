import type { ReactNode } from 'react';
import { type SearchParams, titled } from '@/app/_server/visit';
import { AccountPage } from '../account-page';

export const generateMetadata = titled('signIn');

export default function SignInPage({ searchParams }: { searchParams: SearchParams }): ReactNode {
  return <AccountPage purpose="signIn" searchParams={searchParams} />;
}
