// Finds numbers that meet a system's demands, by halving their spans and dropping the halves that cannot.
import { remembered } from '../input/parts';
import { Scope } from '../input/scope';
import { nearestIn, type Numeric, type Span, tighten } from '../input/span';
import { plus } from '../reference';
import type { Condition, Demand, System, Unknown } from './demands';

/** Real specs take a few dozen. */
const MAX_STEPS = 3000;
/** The site checks a spec on its main thread, and one number may have a part in thousands of demands. */
const MAX_CHECKS = 300_000;

/** With neither, it gave up. A `conflict` is a proof that there are no such numbers. */
export interface Solution {
  numbers?: Map<string, Numeric>;
  conflict?: Demand[];
}

function isPoint({ min, max }: Span): boolean {
  return min === max;
}

/** The number that is nearest to the wanted one, and then the others in ever farther parts. */
function split(span: Span, wanted: Numeric): Span[] {
  const at = (min: Numeric, max = min) => tighten({ ...span, min, max });
  const nearest = nearestIn(span, wanted);
  if (span.isFloat) return [nearest, span.min, span.max].map((number) => at(number));
  const halves = (min: Numeric, max: Numeric): Span[] => {
    const middle = plus((BigInt(min) + BigInt(max)) >> 1n, 0);
    return min > max ? [] : [at(min, middle), at(plus(middle, 1), max)];
  };
  const below = halves(span.min, plus(nearest, -1)).reverse();
  const parts = [at(nearest), ...below, ...halves(plus(nearest, 1), span.max)];
  return parts.filter(({ min, max }) => min <= max);
}

/** In the system's order. Narrowing a number can break no others. */
const demandsByUnknown = remembered(({ demands }: System): Map<Unknown, Demand[]> => {
  const index = new Map<Unknown, Demand[]>();
  for (const demand of demands) {
    for (const unknown of new Set([demand, ...demand.unless].flatMap(({ uses }) => uses)))
      if (!index.get(unknown)?.push(demand)) index.set(unknown, [demand]);
  }
  return index;
});

class Solver {
  private readonly unknowns: Unknown[];
  private readonly spans: Map<Unknown, Span>;
  private stepsLeft = MAX_STEPS;
  private checksLeft = MAX_CHECKS;
  private isExhaustive = true;

  constructor(
    private readonly system: System,
    private readonly wishes: Map<Unknown, Numeric>,
    private readonly outer?: Scope,
  ) {
    this.unknowns = [...system.own, ...system.inner];
    this.spans = new Map(this.unknowns.map((each) => [each, each.span]));
  }

  solve(): Solution {
    const broken = this.descend(this.system.demands, 0);
    if (broken) return this.isExhaustive ? { conflict: [...broken] } : {};
    return { numbers: new Map(this.system.own.map((each) => [each.name, this.spanOf(each).min])) };
  }

  private spanOf(unknown: Unknown): Span {
    return this.spans.get(unknown) as Span;
  }

  private mayHold({ uses, exact = [], holds }: Condition): boolean {
    if (!exact.every((unknown) => isPoint(this.spanOf(unknown)))) return true;
    const scope = new Scope({}, this.outer);
    const holdsAtCorner = (index: number): boolean => {
      if (index === uses.length) return holds(scope);
      const { min, max } = this.spanOf(uses[index]);
      return (min === max ? [min] : [min, max]).some((end) => {
        scope.set(uses[index].name, end);
        return holdsAtCorner(index + 1);
      });
    };
    return holdsAtCorner(0);
  }

  /** Null once every span is one number. Otherwise, the demands that stood in the way. */
  private descend(inDoubt: Demand[], from: number): Set<Demand> | null {
    this.checksLeft -= inDoubt.length;
    const failed = inDoubt.find(
      (demand) => ![demand, ...demand.unless].some((condition) => this.mayHold(condition)),
    );
    if (failed) return new Set([failed]);
    let index = from;
    while (index < this.unknowns.length && isPoint(this.spanOf(this.unknowns[index]))) index++;
    const unknown = this.unknowns.at(index);
    if (!unknown) return null;
    const span = this.spanOf(unknown);

    const broken = new Set<Demand>();
    for (const part of split(span, this.wishes.get(unknown) ?? 0)) {
      if (this.stepsLeft-- <= 0 || this.checksLeft <= 0) {
        this.isExhaustive = false;
        break;
      }
      this.spans.set(unknown, part);
      const below = this.descend(demandsByUnknown(this.system).get(unknown) ?? [], index);
      if (!below) return null;
      for (const demand of below) broken.add(demand);
      const conditions = [...below].flatMap((demand) => [demand, ...demand.unless]);
      // No other value of a number that had no part in the failure would do better.
      if (!conditions.some(({ uses }) => uses.includes(unknown))) break;
      if (span.isFloat) this.isExhaustive = false;
    }
    this.spans.set(unknown, span);
    return broken;
  }
}

/** Each of the system's own numbers in turn comes as near to its wish as those before it allow. */
export function solve(
  system: System,
  wishes = new Map<Unknown, Numeric>(),
  outer?: Scope,
): Solution {
  return new Solver(system, wishes, outer).solve();
}
