import type { Metadata } from 'next';
import { notFound } from 'next/navigation';
import { getTranslations } from 'next-intl/server';
import { cache } from 'react';
import { can } from '@/lib/access/policy';
import type { ClassDuty } from '@/lib/access/set-rules';
import type { Person } from '@/lib/accounts/person';
import { findClass, presentClass } from '@/lib/classes/classes';
import type { Messages } from '@/lib/i18n/messages';
import type { Classroom } from '@/lib/schemas';
import { askToSignIn, getVisit, orNotFound, type Visit } from './visit';

export interface ClassPageProps {
  params: Promise<{ id: string }>;
}

export interface ClassVisit extends Visit {
  person: Person;
  classroom: Classroom;
}

/** Null for whoever is outside the class. */
export const getAttendedClass = cache(async (id: string): Promise<Classroom | null> => {
  const { services, person } = await getVisit();
  if (!person || !can(person, 'attendClass', { classId: Number(id) })) return null;
  return presentClass(await orNotFound(findClass(services.db, id)), person);
});

/** Every page of a class calls this itself: a layout's check does not run on each navigation. */
export async function getClassVisit(
  path: string,
  id: string,
  duty: ClassDuty,
): Promise<ClassVisit> {
  const { person, ...visit } = await getVisit();
  if (!person) return askToSignIn(path);
  const classroom = await getAttendedClass(id);
  if (!classroom || !can(person, duty, { classId: classroom.id })) notFound();
  return { ...visit, person, classroom };
}

/** A `generateMetadata` for one of a class's tabs. */
export function titledInClass(
  tab: keyof Messages['classes']['tabs'],
): (props: ClassPageProps) => Promise<Metadata> {
  return async ({ params }) => {
    const classroom = await getAttendedClass((await params).id);
    const t = await getTranslations('classes.tabs');
    return { title: classroom ? `${t(tab)} · ${classroom.name}` : t(tab) };
  };
}
