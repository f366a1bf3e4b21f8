import { findContradictions } from './contradictions';
import { rulesShape } from './spec';

export const rulesSchema = rulesShape.superRefine((rules, context) => {
  for (const { key, path, params } of findContradictions(rules)) {
    context.addIssue({ code: 'custom', path, message: key, params: { key, ...params } });
  }
});
