import type { ReactNode } from 'react';
import { titledForAdmins } from '@/app/_server/visit';
import { readDefinition } from '@/lib/problems/definitions';
import { openPart, ProblemPage, type ProblemPageProps } from '../problem-page';
import { ProblemEditor } from './problem-editor';

export const generateMetadata = titledForAdmins('problemNav.edit');

export default async function EditPage(props: ProblemPageProps): Promise<ReactNode> {
  const open = await openPart(props, 'edit');
  const { slug, languages } = open.problem;
  const stored = await readDefinition(open.opened.services.db, slug);
  return (
    <ProblemPage open={open}>
      <ProblemEditor key={slug} stored={stored} languages={languages} />
    </ProblemPage>
  );
}
