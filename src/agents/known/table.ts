import { dirname, join } from 'node:path';
import { upToRoot } from '../../core/paths.ts';
import type { Agent, Launch, Root } from '../agent.ts';
import { inConfigHome, inHome } from '../places.ts';

/** Id, title, folders under the home folder, folders in a project, and how to start it. Installs use the first folder. */
type Row = readonly [string, string, readonly [string, ...string[]], readonly [string, ...string[]], Launch?];

const SHARED = '.agents/skills';

/** An agent whose user and project folders have one name. */
function usual(id: string, title: string, folder: string, launch?: Launch): Row {
  return [id, title, [`${folder}/skills`], [`${folder}/skills`], launch];
}

const ROWS: readonly Row[] = [
  usual('adal', 'AdaL', '.adal'),
  usual('aider', 'Aider', '.aider', { command: 'aider', print: ['--message'] }),
  ['amp', 'Amp', ['.config/agents/skills', '.config/amp/skills'], [SHARED], { command: 'amp', print: ['-x'] }],
  ['antigravity', 'Antigravity', ['.gemini/antigravity/skills'], [SHARED, '.agent/skills']],
  usual('augment', 'Augment', '.augment'),
  ['cline', 'Cline', ['.cline/skills', SHARED], ['.cline/skills', SHARED]],
  usual('codebuddy', 'CodeBuddy', '.codebuddy'),
  usual('command-code', 'Command Code', '.commandcode'),
  usual('continue', 'Continue', '.continue'),
  ['crush', 'Crush', ['.config/crush/skills'], ['.crush/skills'], { command: 'crush', print: ['run'] }],
  [
    'droid',
    'Droid',
    ['.factory/skills'],
    ['.factory/skills', SHARED],
    { command: 'droid', interactive: [], print: ['exec'] },
  ],
  ['goose', 'Goose', ['.config/goose/skills'], ['.goose/skills'], { command: 'goose', print: ['run', '-t'] }],
  usual('hermes', 'Hermes', '.hermes', { command: 'hermes', print: ['chat', '-q'] }),
  usual('iflow-cli', 'iFlow CLI', '.iflow', { command: 'iflow', print: ['-p'] }),
  usual('junie', 'Junie', '.junie'),
  ['kilo', 'Kilo Code', ['.kilocode/skills', '.kilo/skills'], ['.kilocode/skills', '.kilo/skills']],
  usual('kiro', 'Kiro', '.kiro', { command: 'kiro-cli', interactive: ['chat'], print: ['chat', '--no-interactive'] }),
  usual('kode', 'Kode', '.kode', { command: 'kode' }),
  usual('mistral-vibe', 'Mistral Vibe', '.vibe', { command: 'vibe', interactive: [], print: ['--prompt'] }),
  usual('mux', 'Mux', '.mux'),
  usual('neovate', 'Neovate', '.neovate'),
  usual('openhands', 'OpenHands', '.openhands', {
    command: 'openhands',
    interactive: ['-t'],
    print: ['--headless', '-t'],
  }),
  ['pi', 'Pi', ['.pi/agent/skills', SHARED], ['.pi/skills', SHARED], { command: 'pi', interactive: [], print: ['-p'] }],
  usual('pochi', 'Pochi', '.pochi'),
  usual('qoder', 'Qoder', '.qoder'),
  usual('qwen-code', 'Qwen Code', '.qwen', { command: 'qwen', interactive: ['-i'], print: ['-p'] }),
  ['replit', 'Replit', ['.config/agents/skills'], [SHARED]],
  usual('roo', 'Roo Code', '.roo'),
  ['trae', 'Trae', ['.trae/skills', '.trae-cn/skills'], ['.trae/skills']],
  ['warp', 'Warp', ['.warp/skills', SHARED], ['.warp/skills', SHARED]],
  ['windsurf', 'Windsurf', ['.codeium/windsurf/skills'], ['.windsurf/skills']],
  usual('zencoder', 'Zencoder', '.zencoder'),
];

function userPath(folder: string): string {
  return folder.startsWith('.config/') ? inConfigHome(folder.slice('.config/'.length)) : inHome(folder);
}

function agentOf([id, title, user, projectFolders, launch]: Row): Agent {
  return {
    id,
    title,
    launch,
    projectFolders,
    // A folder that agents share does not show that any one of them is here.
    homes: () => user.filter((folder) => !folder.endsWith('agents/skills')).map((folder) => dirname(userPath(folder))),
    userFolder: () => userPath(user[0]),
    layout: (project) => ({
      roots: [
        ...user.map((folder): Root => ({ path: userPath(folder), scope: 'user' })),
        ...upToRoot(project).flatMap((base) =>
          projectFolders.map((folder): Root => ({ path: join(base, folder), scope: 'project' })),
        ),
      ],
    }),
  };
}

export const tabled: readonly Agent[] = ROWS.map(agentOf);

export const universal: Agent = agentOf(['universal', 'Shared skills', [SHARED, '.config/agents/skills'], [SHARED]]);
