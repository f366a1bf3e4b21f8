// How each variant of a C or C++ program is built.
import type { Variant } from '../../contract/job';
import type { BuildContext, Builder } from './builder';
import { openRecordedBuilder } from './recorder/build';
import { openSanitizedBuilder } from './sanitizer/build';

type OpenBuilder = (context: BuildContext, ordinary: Builder) => Builder | Promise<Builder>;

const VARIANTS: Partial<Record<Variant, OpenBuilder>> = {
  recorded: openRecordedBuilder,
  sanitized: openSanitizedBuilder,
};

export async function openBuilder(context: BuildContext): Promise<Builder> {
  const { gcc, box, fileName, source } = context;
  const ordinary: Builder = {
    compile: (args) => gcc.compile(box, args),
    finish: (compilation) => gcc.outcomeOf(compilation, box, fileName, source),
  };
  const open = source.variant && VARIANTS[source.variant];
  return open ? open(context, ordinary) : ordinary;
}
