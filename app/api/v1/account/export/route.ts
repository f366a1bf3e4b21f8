import { exportAccount } from '@/lib/accounts/export';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { refusalOfExport } from '@/lib/problems/export-access';

export const GET = handle(ENDPOINTS.exportAccount, async ({ services, person }) => {
  async function requireAccess(): Promise<void> {
    const refusal = await refusalOfExport(services.db, person);
    if (refusal) throw refusal;
  }
  await requireAccess();
  const pieces = exportAccount(services, person);
  const text = new ReadableStream<Buffer>({
    async pull(controller) {
      const next = await pieces.next();
      // A slow download may last into an exam, and then fails.
      await requireAccess();
      if (next.done) controller.close();
      else controller.enqueue(Buffer.from(next.value));
    },
  });
  return new Response(text, {
    headers: {
      'Content-Type': 'application/json; charset=utf-8',
      'Content-Disposition': 'attachment; filename="nemo-judge-data.json"',
      'Cache-Control': 'no-store',
    },
  });
});
