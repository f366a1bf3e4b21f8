// Imported first, and written so that an old Node can still read it.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Nemo Judge needs Node.js 20.19 or later, and this is ${process.versions.node}. Get it from nodejs.org.`,
  );
  process.exit(1);
}

export {};
