import { listDataFiles } from '../core/data-file.ts';
import { packagePath } from '../core/paths.ts';
import { readRules } from './read-rules.ts';

export default readRules(listDataFiles(packagePath('patterns/rules')));
