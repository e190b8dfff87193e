import commands from 'virtual:commands';
import { execute, settings } from '@oclif/core';
import { packagePath } from '../core/paths.ts';

export const COMMANDS = commands;

export async function main(args: string[]): Promise<void> {
  settings.enableAutoTranspile = false;
  await execute({ args, loadOptions: { root: packagePath(), userPlugins: false, devPlugins: false } });
}
