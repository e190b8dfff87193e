import { writeFileSync } from 'node:fs';
import { generateDtsBundle } from 'dts-bundle-generator';
import { packagePath } from '../src/core/paths.ts';

// Apart from the build, because it runs the type checker: only a package that is packed or installed needs it.
const [target = packagePath('dist/library.d.mts')] = process.argv.slice(2);
const entry = { filePath: packagePath('src/entries/library.ts'), output: { noBanner: true } };
writeFileSync(
  target,
  generateDtsBundle([entry], { preferredConfigPath: packagePath('scripts/tsconfig.declarations.json') }).join(''),
);
