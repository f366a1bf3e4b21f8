// What the parts of one generated input have in common.
import type { Draft } from '../../contract/conform/draft';
import { Scope } from '../../contract/input/scope';
import type { ScalarStructure } from '../../contract/input/structure';
import type { CellShape, Shape } from '../../contract/shapes';
import { type Cell, domainIn, type Window } from '../domain';
import { listOf } from '../lists';
import type { Random } from '../random';
import type { Dimensions, Space } from '../space';
import { type Canvas, GRID_PATTERNS, pickPalette } from './grid-patterns';
import { LINE_PATTERNS } from './line-patterns';

/** Gives a structure's values, one after another. The scope has the earlier numbers of its row or call. */
export type Source = (scope: Scope) => Draft;

/** Gives one row of cells after another. */
export type Painter = (length: number) => Cell[];

export interface Style {
  shape: Shape;
  window?: Window;
  /** Nobody asked for this shape and these sizes, so the input may stray from them. */
  isFree: boolean;
}

/** What the cells are, when the shape says nothing of them. */
const USUAL_FILLINGS: CellShape[] = ['random', 'random', 'few'];

function isKeyOf<Table extends object>(table: Table, key: PropertyKey): key is keyof Table {
  return Object.hasOwn(table, key);
}

export class Drawing {
  /** The sizes, and the parameters that are drawn so far. */
  readonly scope = new Scope();
  private readonly palettes = new Map<string, Cell[]>();

  constructor(
    readonly space: Space,
    readonly dimensions: Dimensions,
    readonly style: Style,
    readonly random: Random,
  ) {
    for (const [name, size] of Object.entries(dimensions)) this.scope.set(name, size);
  }

  /** The form that the shape names, or else any of them. */
  formAmong<Form>(forms: Partial<Record<Shape, Form>> & { random: Form }): Form {
    const any = () => this.random.pick([forms.random, ...Object.values(forms)]);
    const { shape, isFree } = this.style;
    if (shape === 'random' && isFree) return any();
    return forms[shape] ?? (isFree ? any() : forms.random);
  }

  /** Parameters with one domain mostly share their few values, as the keys of two methods should. */
  canvasOf(structure: ScalarStructure, rows: number, columns: number): Canvas {
    const { random, scope, style, palettes } = this;
    const domain = domainIn(structure, scope, style.window);
    const shared = palettes.get(domain.key);
    const palette = shared && random.chance(0.8) ? shared : pickPalette(domain, random);
    palettes.set(domain.key, palette);
    return { rows, columns, domain, palette, random };
  }

  painterOf(structure: ScalarStructure, rows: number, columns: number): Painter {
    const { random, style } = this;
    const strays = style.isFree && this.palettes.size > 0 && random.chance(0.3);
    const canvas = this.canvasOf(structure, rows, columns);
    const asked = style.shape === 'small' ? 'random' : style.shape;
    const isPattern = isKeyOf(GRID_PATTERNS, asked) || isKeyOf(LINE_PATTERNS, asked);
    const shape = isPattern && !strays ? asked : random.pick(USUAL_FILLINGS);
    if (isKeyOf(LINE_PATTERNS, shape)) return (length) => LINE_PATTERNS[shape](canvas, length);
    const paint = GRID_PATTERNS[shape as keyof typeof GRID_PATTERNS](canvas);
    let row = -1;
    return (length) => {
      row++;
      return listOf(length, (column) => paint(row, column));
    };
  }
}
