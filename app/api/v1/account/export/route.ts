import { exportAccount } from '@/lib/accounts/export';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.exportAccount, ({ services, person }) => {
  const pieces = exportAccount(services, person);
  const text = new ReadableStream<Buffer>({
    async pull(controller) {
      const next = await pieces.next();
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
