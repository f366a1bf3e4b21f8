import { messageOf, SetupError } from '../host/setup-error';
import { openLinuxSandbox } from './linux-sandbox';
import { openPortableSandbox } from './portable/portable-sandbox';
import { type Sandbox, SANDBOX_NAMES, type SandboxName, type SandboxOptions } from './sandbox';

/** Tries the back ends for real, strongest first. Without one, nothing is ever run. */
export async function openSandbox(
  options: SandboxOptions,
  onFailure: (name: SandboxName, reason: string) => void = () => {},
): Promise<Sandbox> {
  const failures: string[] = [];
  for (const name of options.name ? [options.name] : SANDBOX_NAMES) {
    try {
      return await (name === 'portable' ? openPortableSandbox() : openLinuxSandbox(name, options));
    } catch (error) {
      if (error instanceof SetupError) throw error;
      const [reason] = messageOf(error).split('\n');
      onFailure(name, reason);
      failures.push(`${name}: ${reason}`);
    }
  }
  throw new SetupError(
    `No sandbox works here (${failures.join('; ')}). Unset NEMO_SANDBOX, or on Debian or Ubuntu run: sudo scripts/setup.sh`,
  );
}
