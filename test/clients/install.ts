import { execFileSync, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import pinned from './pinned.json' with { type: 'json' };

const FOLDER = resolve(process.env.CLIENTS_DIR ?? join(import.meta.dirname, '../../.cache/clients'));

/** The clients' own Node may be newer than the one that skillguard's native modules were built for. */
const NODE = process.env.CLIENTS_NODE ?? process.execPath;

const SYSTEM = ['/usr/bin', '/bin', '/usr/local/bin', '/opt/homebrew/bin'];

export const CLIENTS_PATH = [join(FOLDER, 'node_modules/.bin'), dirname(NODE), ...SYSTEM].join(delimiter);

function isInstalled([name, version]) {
  const manifest = join(FOLDER, 'node_modules', name, 'package.json');
  return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
}

export function setup() {
  const version = execFileSync(NODE, ['-p', 'process.versions.node'], { encoding: 'utf8' }).trim();
  if (version.localeCompare('24.16', 'en', { numeric: true }) < 0) {
    throw new Error(`OpenClaw needs Node 24.16, not ${version}. Set CLIENTS_NODE to the path of a newer node.`);
  }
  if (spawnSync('rg', ['--version'], { env: { PATH: CLIENTS_PATH } }).error) {
    throw new Error('Install ripgrep, which OpenCode would otherwise download.');
  }
  if (Object.entries(pinned.dependencies).every(isInstalled)) return;
  mkdirSync(FOLDER, { recursive: true });
  copyFileSync(join(import.meta.dirname, 'pinned.json'), join(FOLDER, 'package.json'));
  execFileSync('npm', ['install', '--no-audit', '--no-fund', '--prefix', FOLDER], {
    env: { ...process.env, PATH: dirname(NODE) + delimiter + process.env.PATH },
    stdio: 'inherit',
  });
}
