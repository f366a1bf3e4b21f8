import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { assetPath } from '../../host/assets';
import { findExecutables } from '../../host/programs';
import type { View } from '../../sandbox/sandbox';
import type { Host } from '../language';
import { prebuild } from '../prebuild';

/** One collector thread, and nothing written to /tmp or read from the host's cgroups. */
export const JVM_FLAGS = [
  '-XX:+UseSerialGC',
  '-XX:-UsePerfData',
  '-XX:-UseContainerSupport',
  '-XX:ActiveProcessorCount=1',
  '-XX:+DisableAttachMechanism',
  '-Xlog:disable',
];

export interface Jdk {
  home: string;
  /** The text of its `release` file, which changes with every build. */
  identity: string;
  version: string;
  view: View;
}

/** Debian keeps a JDK's settings in /etc, and links to them. */
function settingsFolderOf(home: string): string[] {
  const file = path.join(home, 'conf/security/java.security');
  return existsSync(file) ? [path.resolve(realpathSync(file), '../..')] : [];
}

export function findJdks(): Jdk[] {
  const compilers = findExecutables('javac').map((javac) => realpathSync(javac));
  const homes = [...compilers.map((javac) => path.resolve(javac, '../..')), process.env.JAVA_HOME];
  return [...new Set(homes)].flatMap((home) => {
    if (!home || !existsSync(path.join(home, 'release'))) return [];
    const identity = readFileSync(path.join(home, 'release'), 'utf8');
    const version = `JDK ${/^JAVA_VERSION="(.*)"/m.exec(identity)?.[1] ?? ''}`;
    return { home, identity, version, view: { readable: [home, ...settingsFolderOf(home)] } };
  });
}

export function toolOf({ home }: Jdk, name: string): string[] {
  const flags = name === 'java' ? JVM_FLAGS : JVM_FLAGS.map((flag) => `-J${flag}`);
  return [path.join(home, 'bin', name), ...flags];
}

interface Jar {
  name: string;
  /** Beside this file. No two of their files may have the same name. */
  folders: string[];
  manifest: string;
}

function prebuildJar(host: Host, jdk: Jdk, { name, folders, manifest }: Jar): Promise<string> {
  const assets = folders.flatMap((folder) =>
    readdirSync(assetPath('judge/languages/java', folder))
      .sort()
      .map((file) => `java/${folder}/${file}`),
  );
  const sources = assets
    .map((asset) => path.basename(asset))
    .filter((file) => file.endsWith('.java'));
  return prebuild(host, {
    sharedName: `java/${name}`,
    toolIdentity: jdk.identity,
    view: jdk.view,
    assets,
    commands: [
      // Linking a string concatenation at run time costs more than most tests take.
      [...toolOf(jdk, 'javac'), '-J-Xmx256m', '-XDstringConcat=inline', '-d', '.', ...sources],
      [...toolOf(jdk, 'jar'), '-J-Xmx256m', 'c0fm', 'output', manifest, 'nemo'],
    ],
  });
}

export function prebuildHarness(host: Host, jdk: Jdk): Promise<string> {
  return prebuildJar(host, jdk, {
    name: 'harness.jar',
    folders: ['harness'],
    manifest: 'manifest.txt',
  });
}

/** Run, it compiles a program with probes. It also holds the classes that those probes call. */
export function prebuildRecorder(host: Host, jdk: Jdk): Promise<string> {
  return prebuildJar(host, jdk, {
    name: 'recorder.jar',
    folders: ['harness', 'instrumenter', 'recorder'],
    manifest: 'recorder-manifest.txt',
  });
}

/** The compiler's classes, parsed ahead, which halves the time of a build. */
export function prebuildCompilerArchive(host: Host, jdk: Jdk): Promise<string> {
  const java = [...toolOf(jdk, 'java'), '-Xmx256m'];
  return prebuild(host, {
    sharedName: 'java/compiler.jsa',
    toolIdentity: jdk.identity,
    view: jdk.view,
    assets: ['java/WarmUp.java'],
    commands: [
      [...java, '-XX:DumpLoadedClassList=classes', 'WarmUp.java'],
      [...java, '-Xshare:dump', '-XX:SharedClassListFile=classes', '-XX:SharedArchiveFile=output'],
    ],
  });
}
