import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { join, resolve } from 'node:path';
import { packagePath } from '../src/core/paths.ts';
import { CORPUS_OPTION, runBenchmark } from './detection/command.ts';
import { printCommands } from './speed/commands.ts';
import { inScratchHome } from './speed/process.ts';
import { printTargets } from './speed/targets.ts';

const PEER = '@skillkit/core@1.24.0';

const USAGE = `Times the built command against the speed targets, then every command and format at three sizes.

npm run bench:speed -- [--corpus FOLDER] [--no-targets] [--no-commands] [--no-peer]

  --corpus    the folder that bench:corpus wrote (default $SKILLGUARD_CORPUS, or .cache/corpus)
  --no-peer   leave out ${PEER}, which is otherwise installed into .cache/peer, without its scripts`;

function installPeer(): string {
  const folder = packagePath('.cache/peer');
  if (!existsSync(join(folder, 'node_modules/@skillkit/core'))) {
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', folder, PEER], { stdio: 'inherit' });
  }
  return folder;
}

await runBenchmark(
  USAGE,
  {
    ...CORPUS_OPTION,
    'no-targets': { type: 'boolean' },
    'no-commands': { type: 'boolean' },
    'no-peer': { type: 'boolean' },
  },
  (flags) =>
    inScratchHome((home) => {
      const corpus = resolve(flags.corpus);
      console.log(`Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`);
      if (!flags['no-targets']) printTargets(corpus, home, flags['no-peer'] ? undefined : installPeer());
      if (!flags['no-commands']) printCommands(corpus, home);
    }),
);
