// The runs of one program on one family of inputs.
import { costOf, type GrowthPoint } from '../../contract/growth';
import type { Usage } from '../../contract/verdict';
import type { Inputs, Sized } from './family';
import { type Doubt, type Fit, fitGrowth, LOWEST_SHARE, type Reading, tellingAmong } from './fit';
import type { Meter } from './meter';

/** What the smallest input costs varies too, by up to this share. */
const DOUBT_OF_START = 1 / 3;

export interface Point extends Sized {
  asked: number;
  runs: Usage[];
}

/** `same` is an input that the series has already: the family has none between, or none larger. */
export type Result = 'done' | 'over' | 'crashed' | 'invalid' | 'same';

/** The least size at which nothing could be measured. */
export interface Obstacle {
  asked: number;
  result: Result;
  cap: number;
}

function leastOf(runs: Usage[]): Usage {
  return {
    cpuMs: Math.min(...runs.map(({ cpuMs }) => cpuMs)),
    memoryKb: Math.min(...runs.map(({ memoryKb }) => memoryKb)),
  };
}

export class Series {
  /** By size. */
  readonly points: Point[] = [];
  obstacle: Obstacle | null = null;
  private start: Point | null = null;
  private keyAtBound: string | null = null;

  constructor(
    readonly meter: Meter,
    readonly inputs: Inputs,
    /** Stands for its own, until `measureStart`. */
    private readonly usualStart: Usage = { cpuMs: 0, memoryKb: 0 },
  ) {}

  /** What the program uses on the smallest input. */
  get startUp(): Usage {
    return this.start ? leastOf(this.start.runs) : this.usualStart;
  }

  get greatestCost(): number {
    const last = this.points.at(-1);
    return last ? this.costAt(last) : 0;
  }

  /** A lower cost says nothing of the trend. */
  get floor(): number {
    return Math.max(this.doubt.floor, this.greatestCost * LOWEST_SHARE);
  }

  /** The points that say something. */
  get telling(): Point[] {
    const readings = this.points.map((point) => ({ ...this.readingOf(point), point }));
    return tellingAmong(readings, this.doubt.floor).map(({ point }) => point);
  }

  private get doubt(): Doubt {
    const { scale, gauge } = this.meter;
    const ofStart = gauge === 'time' ? this.startUp.cpuMs * DOUBT_OF_START : 0;
    const last = this.points.at(-1);
    const ofReading = last ? this.meter.warmUpOfReading(last.candidate) : 0;
    return {
      floor: Math.max(scale.floor, ofStart, ofReading),
      warmUp: Math.max(scale.warmUp, ofStart, ofReading),
    };
  }

  costAt(point: Point): number {
    return costOf(this.plotted(point), this.meter.gauge);
  }

  plotted({ size, runs }: Point): GrowthPoint {
    const [least, { startUp }] = [leastOf(runs), this];
    return {
      size,
      cpuMs: Math.max(0, Math.round((least.cpuMs - startUp.cpuMs) * 100) / 100),
      memoryKb: Math.max(0, least.memoryKb - startUp.memoryKb),
    };
  }

  fit(): Fit | null {
    const readings = this.points.map((point) => this.readingOf(point));
    return fitGrowth(readings, this.doubt);
  }

  /** The cap is on all that the run uses. */
  async measureStart(cap: number): Promise<Result> {
    if (this.start) return 'done';
    let failure: Result = 'invalid';
    for (const asked of this.inputs.smallestSizes) {
      const sized = await this.inputs.at(asked);
      if (!sized) continue;
      const usage = await this.meter.run(sized.candidate, cap);
      if (usage === 'over') return usage;
      if (usage !== 'crashed') {
        this.start = { ...sized, asked, runs: [usage] };
        if (!this.points.some(({ size }) => size <= sized.size)) this.points.unshift(this.start);
        return 'done';
      }
      failure = usage;
    }
    return failure;
  }

  /** The cap is on what the run uses beyond starting. */
  async measure(asked: number, cap: number, attempts?: number): Promise<Result> {
    const result = await this.add(asked, cap, attempts);
    const isBeyond = asked > (this.points.at(-1)?.asked ?? 0);
    if (result !== 'done' && isBeyond) this.obstacle = { asked, result, cap };
    else if (this.obstacle && this.obstacle.asked <= asked) this.obstacle = null;
    return result;
  }

  /** Out of the order of size, so that a machine whose speed drifts does not tilt the curve. */
  async repeat(): Promise<void> {
    const { telling, start, meter } = this;
    const all = new Set([...(start ? [start] : []), ...telling, ...this.points.slice(-1)]);
    const points = [...all];
    const isReversed = (start?.runs.length ?? 0) % 2 === 1;
    const order = [0, 1].flatMap((parity) => points.filter((_, index) => index % 2 === parity));
    for (const { candidate, runs } of isReversed ? order.reverse() : order) {
      const usage = await meter.run(candidate, this.withStart(meter.scale.caps[1]));
      if (typeof usage !== 'string') runs.push(usage);
    }
  }

  private async add(asked: number, cap: number, attempts?: number): Promise<Result> {
    const { points } = this;
    const sized = await this.inputs.at(asked, attempts);
    if (!sized) return 'invalid';
    const twin = points.find(
      ({ size, candidate }) => size === sized.size || candidate.key === sized.candidate.key,
    );
    // Its maker had reached a bound of its own there, so the size that it was asked for is not its size.
    if (twin && twin.size !== sized.size && twin !== this.start) {
      points.splice(points.indexOf(twin), 1);
      this.keyAtBound = twin.candidate.key;
    }
    if (twin || sized.candidate.key === this.keyAtBound) return 'same';
    const usage = await this.meter.run(sized.candidate, this.withStart(cap));
    if (typeof usage === 'string') return usage;
    points.push({ ...sized, asked, runs: [usage] });
    points.sort((one, other) => one.size - other.size);
    return 'done';
  }

  private withStart(cost: number): number {
    return cost + costOf(this.startUp, this.meter.gauge) * (1 + DOUBT_OF_START);
  }

  private readingOf({ size, runs }: Point): Reading {
    const { gauge } = this.meter;
    return { size, costs: runs.map((run) => costOf(run, gauge) - costOf(this.startUp, gauge)) };
  }
}
