import { findContradictions } from './contradictions';
import { rulesShape } from './spec';
import { findUnsatisfiable } from './unsatisfiable';

export const rulesSchema = rulesShape.superRefine((rules, context) => {
  const found = [...findContradictions(rules)];
  const conflict = found.length + context.issues.length === 0 && findUnsatisfiable(rules);
  for (const { key, path, params } of conflict ? [conflict] : found) {
    context.addIssue({ code: 'custom', path, message: key, params: { key, ...params } });
  }
});
