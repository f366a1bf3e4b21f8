import { redirect } from 'next/navigation';

/** A set's staff pages are the same for admins as for teachers. */
export async function GET(
  request: Request,
  { params }: { params: Promise<{ set: string }> },
): Promise<never> {
  const id = encodeURIComponent((await params).set);
  redirect(`/sets/${id}/manage${new URL(request.url).search}`);
}
