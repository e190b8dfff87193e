import { packagePath } from '../core/paths.ts';
import { readPatterns } from './pattern-file.ts';

export default readPatterns([packagePath('patterns/patterns.yaml')], []);
