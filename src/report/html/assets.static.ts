import { buildSync } from 'esbuild';
import { packagePath } from '../../core/paths.ts';

function bundle(name: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [packagePath('src/report/html/page', name)],
    bundle: true,
    minify: true,
    format: 'iife',
    target: 'es2022',
    write: false,
  });
  return outputFiles.map(({ text }) => text.trim()).join('');
}

export default { script: bundle('main.ts'), style: bundle('style.css') };
