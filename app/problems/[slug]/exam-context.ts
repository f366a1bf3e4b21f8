import { createContext } from 'react';

/** The id of the exam that the workspace's drafts and inputs belong to, or 0 for none. */
export const ExamOfWork = createContext(0);
