// The policy's rules about people's work in a set. Each gives the reason to refuse, or null.
import type { Asker, ClassScope } from './facts';
import { actsAs, isAudience } from './roles';
import { CLASS_DUTIES, isRunning } from './set-rules';
import type { Schedule } from './windows';

interface ExtensionFacts extends ClassScope {
  target: NonNullable<Asker>;
}

interface StandingsFacts {
  set: Schedule & ClassScope & { kind: string };
  /** Any set withholds others' results on one of this set's problems from whoever asks. */
  areResultsWithheld: boolean;
  now: Date;
}

export const SET_WORK_RULES = {
  /** Giving an extension, or changing it. */
  extend(person: Asker, { target, ...scope }: ExtensionFacts) {
    const denial = CLASS_DUTIES.assistClass(person, scope);
    if (denial) return denial;
    if (person?.id === target.id) return 'extendSelf';
    const isLearner = isAudience(target, scope) && !actsAs(target, 'assistant', scope);
    return isLearner ? null : 'notSetLearner';
  },

  /** In a set that the person sees. An exam hides them from those who have yet to start it, too. */
  seeOthersStandings(person: Asker, { set, areResultsWithheld, now }: StandingsFacts) {
    if (actsAs(person, 'assistant', set)) return null;
    const isExamRunning = set.kind === 'exam' && isRunning(set, now);
    return isExamRunning || areResultsWithheld ? 'notYetDue' : null;
  },
};
