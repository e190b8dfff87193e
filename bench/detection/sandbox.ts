import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { targetAt } from '../../src/agents/sets.ts';
import { openGate } from '../../src/gate/open.ts';
import type { Report } from '../../src/gate/report.ts';
import type { Gate } from '../../src/gate/types.ts';
import { readSkill } from '../../src/skill/read.ts';

/** The real gate, with a home and a state folder that no agent loads from. */
export class Sandbox {
  readonly gate: Gate;
  readonly #root: string;

  private constructor(gate: Gate, root: string) {
    this.gate = gate;
    this.#root = root;
  }

  static async run(work: (sandbox: Sandbox) => Promise<void>): Promise<void> {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'skillguard-bench-')));
    Object.assign(process.env, { HOME: root, USERPROFILE: root, SKILLGUARD_HOME: join(root, 'state') });
    const gate = await openGate({ cwd: root });
    try {
      await work(new Sandbox(gate, root));
    } finally {
      gate.close();
      rmSync(root, { recursive: true, force: true });
    }
  }

  newFolder(): string {
    return mkdtempSync(join(this.#root, 'set-'));
  }

  /** Installs the skills into a new set in turn, accepting every prompt. A BLOCK is left out. */
  async installInTurn(folders: readonly string[]): Promise<Report[]> {
    const set = this.newFolder();
    const target = targetAt(set, this.#root);
    const reports: Report[] = [];
    for (const [at, origin] of folders.entries()) {
      const skill = readSkill(origin);
      const destination = join(set, String(at), basename(origin));
      const { report, admission } = await this.gate.checkInstall([{ skill, origin, destination }], target);
      reports.push(report);
      if (report.verdict === 'BLOCK') continue;
      for (const { path, bytes, executable } of skill.files) writeFile(join(destination, path), bytes, executable);
      await this.gate.admit(admission);
    }
    return reports;
  }
}

export function writeFile(path: string, content: string | Uint8Array, executable = false): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode: executable ? 0o755 : 0o644 });
}
