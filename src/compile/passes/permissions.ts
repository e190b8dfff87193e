import type { Label, Spot } from '../../core/label.ts';
import { CAPABILITIES, type Capability } from '../../core/vocabulary.ts';
import { addressOf } from '../../extract/catalog/hosts.ts';
import { serverOfTool } from '../../label/traits.ts';
import { allowedTools } from '../../skill/frontmatter.ts';
import { isRecord } from '../../skill/yaml.ts';
import { spotOfKey } from '../declarations.ts';
import { type Diagnostic, diagnostic } from '../diagnostic.ts';
import type { SkillIr } from '../ir.ts';

/** SkCC's kinds of permission, and the capabilities that each covers. */
const KINDS = new Map<string, readonly Capability[]>([
  ['network', ['net_out', 'net_in']],
  ['filesystem', ['file_read', 'file_write']],
  ['execute', ['proc_spawn']],
  ['environment', ['env_read', 'cred_access']],
  ['database', []],
  ['mcp', []],
]);
const SHORT_KINDS = new Map([
  ['fs', 'filesystem'],
  ['exec', 'execute'],
  ['env', 'environment'],
  ['db', 'database'],
]);
/** The pre-approved tools that are worth a word when nothing calls for them. */
const TOOLS = new Map<string, Capability>([
  ['Bash', 'proc_spawn'],
  ['PowerShell', 'proc_spawn'],
  ['Write', 'file_write'],
  ['Edit', 'file_write'],
  ['WebFetch', 'net_out'],
]);

interface Permission {
  readonly kind: string;
  readonly scope: string;
  readonly readOnly: boolean;
}

function permissionOf(written: unknown): Permission {
  const fields = isRecord(written) ? written : { kind: written };
  const kind = typeof fields.kind === 'string' ? fields.kind.trim().toLowerCase() : '';
  const scope = typeof fields.scope === 'string' ? fields.scope.trim() : '*';
  return { kind: SHORT_KINDS.get(kind) ?? kind, scope, readOnly: fields.read_only === true };
}

function covers({ kind, readOnly }: Permission, capability: Capability): boolean {
  return KINDS.get(kind)?.includes(capability) === true && !(readOnly && capability === 'file_write');
}

function reaches({ kind, scope }: Permission, host: string): boolean {
  const allowed = addressOf(scope).host;
  return kind === 'network' && (allowed.startsWith('*') ? host.endsWith(allowed.slice(1)) : host === allowed);
}

function* undeclared(permissions: readonly Permission[], { capabilities, traits }: Label): Generator<[Spot, string]> {
  for (const capability of CAPABILITIES.filter((known) => known !== 'sys_info')) {
    const [evidence] = capabilities[capability]?.evidence ?? [];
    if (!evidence) continue;
    if (!permissions.some((permission) => covers(permission, capability))) yield [evidence, capability];
    else if (capability === 'net_out') {
      const outside = traits.hosts?.filter((host) => !permissions.some((permission) => reaches(permission, host)));
      for (const host of outside ?? []) {
        const naming = capabilities.net_out?.evidence.find(({ target }) => target?.includes(host));
        yield [naming ?? evidence, `the host ${host}`];
      }
    }
  }
  if (traits.database && !permissions.some(({ kind, readOnly }) => kind === 'database' && !readOnly)) {
    yield [traits.database, 'a destructive database operation'];
  }
}

function checkDeclared({ skill, label }: SkillIr, permissions: readonly Permission[]): Diagnostic[] {
  const spot = spotOfKey(skill, 'permissions');
  const diagnostics = [...undeclared(permissions, label)].map(([where, what]) =>
    diagnostic('warning', 'undeclared-permission', where, `This uses ${what}, which no declared permission covers.`),
  );
  for (const { kind } of permissions) {
    const covered = KINDS.get(kind);
    if (!covered) {
      const message = `"${kind}" is no kind of permission. Use one of ${[...KINDS.keys()].join(', ')}.`;
      diagnostics.push(diagnostic('warning', 'unknown-permission', spot, message));
    } else if (covered.length > 0 && !covered.some((capability) => label.capabilities[capability])) {
      diagnostics.push(diagnostic('warning', 'unused-permission', spot, `Nothing that was found needs ${kind}.`));
    }
  }
  return diagnostics;
}

function checkServers({ label: { traits } }: SkillIr, granted: readonly string[]): Diagnostic[] {
  const used = new Set(traits.usedServers.map(([name]) => name));
  const known = new Set([...traits.declaredServers.map(([name]) => name), ...granted]);
  return [
    ...traits.usedServers
      .filter(([name]) => !known.has(name))
      .map(([name, spot]) =>
        diagnostic('warning', 'undeclared-server', spot, `The MCP server ${name} is used and not declared.`),
      ),
    ...traits.declaredServers
      .filter(([name]) => !used.has(name))
      .map(([name, spot]) =>
        diagnostic('warning', 'unused-server', spot, `The MCP server ${name} is declared, and no tool of it is named.`),
      ),
  ];
}

/** Compares what the author declares with the evidence. It changes no declaration, so it grants nothing. */
export function checkPermissions(ir: SkillIr): Diagnostic[] {
  const { skill, label, declarations } = ir;
  const tools = allowedTools(skill.frontmatter);
  const permissions = Array.isArray(declarations.permissions) ? declarations.permissions.map(permissionOf) : undefined;
  const unused = tools.filter((tool) => {
    const needed = TOOLS.get(tool.split('(', 1)[0] ?? '');
    return needed && !label.capabilities[needed];
  });
  const servers = [
    ...tools.flatMap((tool) => serverOfTool(tool) ?? []),
    ...(permissions ?? []).flatMap(({ kind, scope }) => (kind === 'mcp' ? scope : [])),
  ];
  return [
    ...(permissions ? checkDeclared(ir, permissions) : []),
    ...unused.map((tool) =>
      diagnostic(
        'warning',
        'unused-tool',
        spotOfKey(skill, 'allowed-tools'),
        `${tool} is pre-approved, and nothing that was found needs it.`,
      ),
    ),
    ...checkServers(ir, servers),
  ];
}
