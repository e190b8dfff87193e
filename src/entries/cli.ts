import commands from 'virtual:commands';
import { execute, settings } from '@oclif/core';
import { endOnFailedOutput, fail } from '../cli/failure.ts';
import { commandLine } from '../cli/usage.ts';
import { packagePath } from '../core/paths.ts';

export const COMMANDS = commands;

export async function main(words: string[]): Promise<void> {
  settings.enableAutoTranspile = false;
  endOnFailedOutput();
  try {
    const args = commandLine(words, COMMANDS);
    await execute({ args, loadOptions: { root: packagePath(), userPlugins: false, devPlugins: false } });
  } catch (error) {
    fail(error as Error);
  }
}
