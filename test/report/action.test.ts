import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, existsSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { packagePath } from '../../src/core/paths.ts';
import { scratch, writeTree } from '../support/files.ts';
import { home } from './checks.ts';
import { copyExamples } from './examples.ts';

const readYaml = (name) => parse(readFileSync(packagePath(name), 'utf8'));
const action = readYaml('action.yml');

/** Runs the checking step as the runner would. */
function runStep(inputs) {
  const step = action.runs.steps.find(({ id }) => id === 'check');
  const env = {
    ...process.env,
    GITHUB_ACTION_PATH: packagePath(),
    GITHUB_OUTPUT: home('outputs'),
    RUNNER_TEMP: scratch(),
  };
  for (const [variable, expression] of Object.entries(step.env)) {
    const [, name] = /inputs\.([\w-]+)/.exec(expression);
    env[variable] = inputs[name] ?? action.inputs[name].default;
  }
  writeFileSync(env.GITHUB_OUTPUT, '');
  const { status, stdout } = spawnSync('bash', ['-e', '-c', step.run], { cwd: home(), env, encoding: 'utf8' });
  const lines = readFileSync(env.GITHUB_OUTPUT, 'utf8').split('\n');
  return { status, stdout, outputs: Object.fromEntries(lines.map((line) => line.split('='))) };
}

const resultsIn = (path) => JSON.parse(readFileSync(path, 'utf8')).runs[0].results;

it('puts no expression into a script', () => {
  expect(action.runs.steps.filter(({ run }) => run?.includes('${{'))).toEqual([]);
});

it('fails on a dangerous set, with its outputs, and takes any path as a path', () => {
  const odd = '-x $(touch made)';
  copyExamples(home(odd), 'vault');
  copyExamples(home('more'), 'poster');
  const { status, stdout, outputs } = runStep({ paths: `${odd}\nmore\n` });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^::stop-commands::(\S+)\nDANGER [\s\S]*\n::\1::\n$/);
  expect(outputs.verdict).toBe('DANGER');
  expect(resultsIn(outputs['sarif-file'])).toHaveLength(1);
  expect(existsSync(home('made'))).toBe(false);
  expect(runStep({ command: 'scan' })).toMatchObject({ status: 0, outputs: { verdict: 'PASS' } });
});

it('keeps a waived result in the report, and out of the upload', () => {
  copyExamples(home('skills'), 'vault', 'poster');
  const waiver = '{ pattern: credential-theft, skills: [vault, poster], reason: Ours }';
  writeFileSync(home('policy.yaml'), `version: 1\nwaivers: [${waiver}]\n`);
  const { status, outputs } = runStep({ policy: 'policy.yaml' });
  expect(status).toBe(0);
  expect(resultsIn(outputs['sarif-file'])).toHaveLength(1);
  expect(resultsIn(outputs['upload-file'])).toEqual([]);
});

it.each([{ command: 'install' }, { paths: 'missing' }, { 'fail-on': 'never' }])('exits 2 for %j', (inputs) => {
  expect(runStep(inputs).status).toBe(2);
});

it('has pre-commit hooks that build their clone once, and then check the repository', () => {
  const clone = writeTree(scratch(), { 'tools/npm': '#!/bin/sh\necho "$1" >> calls; mkdir node_modules\n' });
  chmodSync(join(clone, 'tools/npm'), 0o755);
  cpSync(packagePath('scripts/pre-commit.cjs'), join(clone, 'scripts/pre-commit.cjs'));
  symlinkSync(packagePath('bin'), join(clone, 'bin'));
  copyExamples(home('skills'), 'vault', 'poster');
  const env = { ...process.env, PATH: `${join(clone, 'tools')}:${process.env.PATH}` };
  const codes = readYaml('.pre-commit-hooks.yaml').map(({ id, entry, args }) => {
    const [script, command] = entry.split(' ');
    return [id, spawnSync(join(clone, script), [command, ...args], { cwd: home(), env }).status];
  });
  expect(Object.fromEntries(codes)).toEqual({ 'skillguard-audit': 1, 'skillguard-scan': 0 });
  expect(readFileSync(join(clone, 'calls'), 'utf8')).toBe('ci\n');
});
