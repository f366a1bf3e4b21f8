package nemo;

import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.Arrays;

/** A line of the signature: a function, a constructor or a method. */
final class Routine {
  final String name;
  final int inPlaceIndex;
  final String answerKind;
  private final String[] kinds;

  Routine(String line) {
    String[] words = line.split(" ");
    name = words[0];
    inPlaceIndex = Integer.parseInt(words[1]);
    answerKind = words[2];
    kinds = Arrays.copyOfRange(words, 3, words.length);
  }

  /** The one that suits the arguments best, or null if none can take them. */
  <Candidate extends Executable> Candidate bestOf(Iterable<Candidate> candidates) {
    Candidate best = null;
    for (Candidate candidate : candidates) {
      if (rank(candidate) > (best == null ? 0 : rank(best)))
        best = candidate;
    }
    if (best != null)
      best.setAccessible(true);
    return best;
  }

  /** 0 if it cannot take the arguments. Of those that can, a private one is likely a helper. */
  private int rank(Executable candidate) {
    int modifiers = candidate.getModifiers();
    Type[] declared = candidate.getGenericParameterTypes();
    if (declared.length != kinds.length || candidate.isSynthetic()
        || Modifier.isAbstract(modifiers))
      return 0;
    int rank = Modifier.isPrivate(modifiers) ? 1 : 1000;
    for (int i = 0; i < kinds.length; i++) {
      int fit = Unpacker.fit(kinds[i], declared[i]);
      if (fit == 0)
        return 0;
      rank += 2 * fit;
    }
    return Modifier.isPublic(modifiers) ? rank + 1 : rank;
  }

  Object[] unpack(Unpacker unpacker, Executable target) throws ReflectiveOperationException {
    Type[] declared = target.getGenericParameterTypes();
    Object[] values = new Object[kinds.length];
    for (int i = 0; i < values.length; i++) values[i] = unpacker.read(kinds[i], declared[i]);
    return values;
  }
}
