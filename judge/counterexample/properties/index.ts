import { hashOf } from '../../host/hash';
import type { SearchContext } from '../context';
import { Inference, type TestData } from './inference';
import type { Property } from './property';

/** What all of these tests have, and the spec does not state. A worker reads them for it only once. */
export function propertiesOf(
  tests: TestData[],
  { rules, resources: { memory, data }, signal }: SearchContext,
): Promise<Property[]> {
  const key = hashOf(
    JSON.stringify([rules, tests.map(({ input, expected }) => [input, expected])]),
  );
  const inference = memory.inferences.get(key) ?? new Inference(rules);
  memory.inferences.set(key, inference);
  return inference.conclude(tests, (text) => {
    signal.throwIfAborted();
    return data.text(text);
  });
}
