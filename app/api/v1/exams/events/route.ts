import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchOwnExams } from '@/lib/exams/own-exams';

export const GET = handle(
  ENDPOINTS.watchOwnExams,
  ({ services, person, locale }) =>
    (signal) =>
      watchOwnExams(services, { person, locale }, signal),
);
