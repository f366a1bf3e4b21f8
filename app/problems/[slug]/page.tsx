import type { Metadata, Viewport } from 'next';
import { cache, type ReactNode } from 'react';
import { getVisit, orNotFound } from '@/app/_server/visit';
import { can, SITE } from '@/lib/access/policy';
import { readProblem } from '@/lib/problems/problems';
import { Statement } from './statement';
import { Workspace } from './workspace';

interface Props {
  params: Promise<{ slug: string }>;
}

/** A phone's keyboard shrinks the editor, rather than cover the line that is being typed. */
export const viewport: Viewport = { interactiveWidget: 'resizes-content' };

const getProblem = cache(async (slug: string) => {
  const visit = await getVisit();
  return orNotFound(readProblem(visit.services, slug, visit));
});

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await getProblem((await params).slug)).title };
}

export default async function ProblemPage({ params }: Props): Promise<ReactNode> {
  const problem = await getProblem((await params).slug);
  const { person } = await getVisit();
  return (
    <Workspace
      key={`${problem.slug} ${person?.id}`}
      problem={problem}
      accountId={person?.id ?? null}
      statement={<Statement problem={problem} mayEdit={can(person, 'writeProblems', SITE)} />}
    />
  );
}
